/* The cards that hold the jugs and the pictures, and the buttons that step through them. */
/* exported PictureCard, showPath */

const WIDE_SCREEN = matchMedia("(min-width: 840px)");
const ICONS = {
  replay: "M6 5v14M18 5l-7 7 7 7",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  smaller: "M5 12h14",
  bigger: "M5 12h14M12 5v14",
};

/**
 * @param {Element} parent
 * @param {{count: number, at: number, sizes?: boolean}} range
 * @param {(at: number, from: number) => string} show - returns the step's name
 */
function addStepper(parent, { count, at, sizes }, show) {
  const name = show(at, at);

  if (count < 2)
    return;
  const row = make(parent, "div", { className: "stepper" });
  const addButton = (/** @type {keyof ICONS} */ word, /** @type {() => number} */ to) => {
    const button = make(row, "button", { className: `icon ${word}`, onclick: () => go(to()) });

    makeSvg(makeSvg(button, "svg", { viewBox: "0 0 24 24" }), "path", { d: ICONS[word] });
    setLabel(button, say(word));
    return button;
  };
  const backs = [
    ...sizes ? [] : [addButton("replay", () => 0)],
    addButton(sizes ? "smaller" : "back", () => at - 1),
  ];
  const output = make(row, "output", { value: name });
  const forward = addButton(sizes ? "bigger" : "forward", () => at + 1);

  /** @param {number} to */
  function go(to) {
    if (to >= 0 && to < count && to !== at) {
      output.value = show(to, at);
      at = to;
    }
    backs.forEach((button) => setEnabled(button, at > 0));
    setEnabled(forward, at < count - 1);
  }

  go(at);
}

class PictureCard {
  /**
   * @param {Element} parent
   * @param {Picture} picture
   */
  constructor(parent, picture) {
    const { kind, frames, opening, layouts } = picture;

    this.picture = picture;
    this.element = make(parent, "figure", { className: layouts.length > 1 ? "wide" : "" });
    this.svg = makeSvg(this.element, "svg", { role: "img" });
    if (kind === "moves" || kind === "states") {
      this.show(frames.length - 1);
      return;
    }
    addStepper(this.element, { count: frames.length, at: opening, sizes: kind === "sizes" },
      (at, from) => {
        this.show(at);
        if (at !== from)
          byId("spoken").textContent = say(frames[at].words);
        return say(frames[at].name);
      });
  }

  /** @param {number} index - past the last frame, the card is left blank */
  show(index) {
    const { frames, layouts } = this.picture;
    const frame = frames[index];
    const [first, width, height] = layouts[WIDE_SCREEN.matches ? layouts.length - 1 : 0];

    if (layouts.length > 1)
      WIDE_SCREEN.onchange = () => this.show(index);
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.replaceChildren();
    this.svg.setAttribute("aria-label", frame ? say(frame.words) : "");
    if (frame)
      draw(this.svg, first + index);
  }
}

/**
 * Jugs that follow a path, and with them the picture if it has a frame for each move.
 * @param {Element} parent
 * @param {Board} board
 * @param {Picture | undefined} picture
 * @param {boolean} fromStart
 */
function showPath(parent, board, picture, fromStart) {
  const figure = make(parent, "figure");
  const shelf = new Shelf(figure, board);
  const card = picture && new PictureCard(parent, picture);
  const count = board.states.length;

  addStepper(figure, { count, at: fromStart ? 0 : count - 1 }, (at, from) => {
    const move = at > 0 ? /** @type {Move} */ (board.states[at - 1].moves[0]) : null;
    const arrive = () => {
      shelf.show([...Array(at + 1).keys()]);
      if (card && card.picture.kind === "moves" && card.picture.frames.length === count)
        card.show(at);
    };

    shelf.settle();
    if (move && at === from + 1)
      shelf.pour(move, arrive);
    else
      arrive();
    if (at !== from)
      byId("spoken").textContent = `${move ? say(move[1]) : ""}\n${say(board.states[at].words)}`;
    return say(board.states[at].name);
  });
}
