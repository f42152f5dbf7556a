/* The book is everything that Decant worked out for this page: src/export/web writes it. The
 * scripts know no rules and no sentences, and only look things up. They are joined into one. */
/* exported book, openBook, say, byId, draw, make, makeSvg, setLabel, setEnabled */
"use strict";

/**
 * @typedef {number} TextNumber - an index into texts; 0 is ""
 * @typedef {number} DrawingNumber - an index into drawings
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 * @typedef {[next: number, words: TextNumber, pour: number, best: 0 | 1, cost: string]} Move
 *
 * @typedef {object} State
 * @property {number[]} levels - for each jug, an index into the board's levels
 * @property {number[]} cells - the amounts that it makes
 * @property {TextNumber} words
 * @property {(Move | TextNumber)[]} moves - for each pair of ends, the move or why there is none;
 *   on a board that follows a path, only the next move
 * @property {TextNumber} [notation]
 * @property {TextNumber} [name] - on a path
 * @property {boolean} [goal]
 * @property {TextNumber[]} [hints] - each tells more than the last
 *
 * @typedef {object} End - of a move. The tap and the drain share the number after the last jug's.
 * @property {"jug" | "tap" | "drain"} kind
 * @property {number} number
 * @property {string} key
 * @property {TextNumber} name
 * @property {Box} box
 *
 * @typedef {object} Pour
 * @property {number} from
 * @property {number} to
 * @property {[x: number, y: number]} splash
 * @property {number[][]} instants - evenly spaced; see Shelf.showInstant ()
 *
 * @typedef {object} Board
 * @property {State[]} states - the start first
 * @property {End[]} ends
 * @property {Pour[]} pours
 * @property {Box} box
 * @property {Box[]} cells
 * @property {DrawingNumber} shelf
 * @property {DrawingNumber} row
 * @property {DrawingNumber} litRow
 * @property {DrawingNumber} tap
 * @property {[empty: DrawingNumber, full: DrawingNumber, x: number, y: number][]} jugs
 * @property {[number: DrawingNumber, depth: number][]} levels
 *
 * @typedef {object} Picture
 * @property {"steps" | "sizes" | "states" | "moves"} kind - the last two follow the board
 * @property {{name: TextNumber, words: TextNumber}[]} frames
 * @property {number} opening
 * @property {[first: DrawingNumber, width: number, height: number][]} layouts - for a phone, and
 *   perhaps for a wide screen; each has a drawing for every frame
 *
 * @typedef {object} Scene
 * @property {Board} [board]
 * @property {Picture} [proof] - in place of the board, if the puzzle is impossible
 * @property {Picture} [picture]
 * @property {boolean} [then] - the picture was chosen to go with the explanation
 *
 * @typedef {{kind: "poured", impossible: boolean, praise: TextNumber}} PouredReply
 * @typedef {object} GivenReply
 * @property {"typed" | "chosen"} kind
 * @property {TextNumber[]} fields - the label of each number to type
 * @property {string} unit - every such number is a whole number of 1/unit
 * @property {boolean} fractions - it is written 5/2 rather than 2.5
 * @property {TextNumber} notation - the right reply
 * @property {TextNumber[]} suffixes - the ways to write the unit after a number
 * @property {TextNumber} praise
 * @property {TextNumber} correction
 *
 * @typedef {"source" | "name" | "title" | "note" | "question" | "puzzle" | "rules" | "nudge"
 *   | "explanation"} PageText
 * @typedef {Record<PageText, TextNumber>
 *   & {reply: PouredReply | GivenReply, asked: Scene, answered: Scene}} Page
 *
 * @typedef {object} Book
 * @property {Page[]} pages
 * @property {boolean} hints
 * @property {Record<string, TextNumber>} words
 * @property {TextNumber[]} tallies - by the number of pages done
 * @property {string[]} texts
 * @property {string[]} definitions - SVG
 * @property {string[]} parts - SVG
 * @property {number[][]} drawings - lists of parts
 */

/** @type {Book} */
let book;

async function openBook() {
  const packed = Uint8Array.from(atob(byId("book").textContent || ""), (c) => c.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));

  book = await new Response(stream).json();
  byId("definitions").innerHTML = `<defs>${book.definitions
    .map((svg, i) => svg.replace(/^<\w+/, `$& id="d${i}"`))
    .join("")}</defs>`;
}

/** @param {TextNumber | string | undefined} text - its number, or the name of one of the words */
function say(text) {
  return book.texts[typeof text === "string" ? book.words[text] : text || 0];
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Drawings hold outlines and never text, so nobody's words become markup.
 * @param {Element} element
 * @param {DrawingNumber} drawing
 */
function draw(element, drawing) {
  element.innerHTML = book.drawings[drawing].map((part) => book.parts[part]).join("");
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function make(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
function makeSvg(parent, tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);

  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

/**
 * @param {HTMLElement} element
 * @param {string} label
 */
function setLabel(element, label) {
  element.setAttribute("aria-label", label);
  if (element instanceof HTMLButtonElement)
    element.title = label;
}

/**
 * Unlike a disabled button, it keeps the focus. Its action must do nothing meanwhile.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
function setEnabled(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}
