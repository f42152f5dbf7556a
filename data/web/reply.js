/* Reads a typed reply, and writes it in Decant's notation. */
/* exported readReply */

/**
 * "2", "2.5", "2,5", "5/2", "2 1/2" or "2½", also in full-width characters.
 * @param {string} typed
 * @param {string[]} suffixes - the unit, which may follow the number
 * @returns {[top: bigint, bottom: bigint] | null}
 */
function readNumber(typed, suffixes) {
  const fold = (/** @type {string} */ text) => text.replace(/[¼-¾⅐-⅞]/g, " $&").normalize("NFKC")
    .replace("⁄", "/").replace("。", ".").toLowerCase().trim();
  let text = fold(typed).replace(/\.$/, "");
  const suffix = suffixes.map(fold).find((word) => word !== "" && text.endsWith(word));

  /* As in Decant, any word may follow a number that has no unit. */
  text = (suffix ? text.slice(0, -suffix.length)
    : suffixes.length > 0 ? text : text.replace(/\p{L}+$/u, "")).trim();
  const fraction = /^(?:(\d+)\s+)?(\d+)\s*\/\s*0*([1-9]\d*)$/.exec(text);
  const decimal = /^(?=.*\d)(\d*)[.,]?(\d*)$/.exec(text);

  /* Folding makes 2² into 22, and 1,000 may mean 1 or 1000. */
  if (/[²³¹⁰-₉]/.test(typed) || /^[1-9]\d{0,2},\d{3}$/.test(text))
    return null;
  if (fraction) {
    const [whole, top, bottom] = fraction.slice(1).map((digits) => BigInt(digits || 0));

    return [whole * bottom + top, bottom];
  }
  return decimal && [BigInt(decimal[1] + decimal[2]), 10n ** BigInt(decimal[2].length)];
}

/**
 * @param {bigint} count - of 1/unit
 * @param {bigint} unit
 * @param {boolean} asFraction - if not, the unit divides a power of ten
 */
function writeNumber(count, unit, asFraction) {
  let text = String(count / unit);

  if (count % unit === 0n)
    return text;
  if (asFraction) {
    let [divisor, other] = [count, unit];

    while (other > 0n)
      [divisor, other] = [other, divisor % other];
    return `${count / divisor}/${unit / divisor}`;
  }
  text += ".";
  for (let rest = count % unit; rest > 0n; rest = rest * 10n % unit)
    text += rest * 10n / unit;
  return text;
}

/**
 * @param {GivenReply} reply
 * @param {string[]} typed - what is in each field
 * @returns {{notation: string} | {problem: string, field: number}} the problem is one of the words
 */
function readReply(reply, typed) {
  const unit = BigInt(reply.unit);
  const numbers = [];

  for (const [field, text] of typed.entries()) {
    const number = readNumber(text, reply.suffixes.map(say));

    if (!number)
      return { problem: "notNumber", field };
    const count = number[0] * unit / number[1];

    if (count * number[1] !== number[0] * unit)
      return { problem: unit === 1n ? "notWhole" : "tooFine", field };
    if (count >= 2n ** 63n)
      return { problem: "tooLarge", field };
    numbers.push(writeNumber(count, unit, reply.fractions));
  }
  return { notation: numbers.length > 1 ? `(${numbers.join(", ")})` : numbers[0] };
}
