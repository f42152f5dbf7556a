/* Choosing a move: by dragging one end to the other, by pressing each in turn, or by their keys. */
/* exported Pouring */

const DRAG_PIXELS = 8;
const LEAST_OVERLAP = 0.15;

/**
 * The share of the smaller box that the two have in common.
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  const along = (/** @type {number} */ i) =>
    Math.max(0, Math.min(a[i] + a[i + 2], b[i] + b[i + 2]) - Math.max(a[i], b[i]));

  return along(0) * along(1) / Math.min(a[2] * a[3], b[2] * b[3]);
}

/**
 * @typedef {object} PourListener
 * @property {() => boolean} allowed
 * @property {(index: number, offset: Point) => void} move - its index among the state's moves
 * @property {(holding: boolean) => void} picked
 */

class Pouring {
  /**
   * @param {Shelf} shelf
   * @param {PourListener} listener
   */
  constructor(shelf, listener) {
    this.shelf = shelf;
    this.listener = listener;
    /** @type {End | null} */
    this.held = null;
    this.spots = new Map(shelf.board.ends.map((end) => [end, this.makeSpot(end)]));

    /* Browsers ignore touch-action inside an SVG. Off the ends, a finger still scrolls. */
    shelf.element.addEventListener("touchmove", (event) => {
      if (event.target instanceof Element && event.target.matches(".source"))
        event.preventDefault();
    }, { passive: false });
  }

  /** @param {End} end */
  makeSpot(end) {
    const [x, y, width, height] = end.box;
    const spot = makeSvg(this.shelf.element, "rect", {
      x, y, width, height, "rx": 10, "class": end.kind === "drain" ? "end" : "end source",
      "tabindex": 0, "role": "button", "aria-label": say(end.name), "aria-keyshortcuts": end.key,
    });

    makeSvg(spot, "title").textContent = `${say(end.name)} (${end.key})`;
    spot.onclick = () => this.pick(end);
    spot.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ")
        return;
      event.preventDefault();
      this.pick(end);
    };
    if (end.kind !== "drain")
      spot.onpointerdown = (event) => this.watchDrag(end, spot, event);
    return spot;
  }

  /** @param {End | null} end */
  hold(end) {
    this.held = end;
    this.shelf.element.classList.toggle("holding", end !== null);
    for (const [other, spot] of this.spots) {
      spot.setAttribute("aria-pressed", String(other === end));
      spot.classList.remove("target");
    }
    this.shelf.rest();
    if (end)
      this.shelf.hold(end.number, { x: 0, y: 0 });
  }

  /**
   * Brings what is held to an end. A jug and the tap fill the jug, whichever is held.
   * @param {End | null} end
   */
  putDown(end, offset = { x: 0, y: 0 }) {
    const held = this.held;
    const count = this.shelf.jugs.length + 1;

    this.hold(null);
    if (!held || !end || end === held)
      this.listener.picked(false);
    else if (end.kind === "tap")
      this.listener.move(end.number * count + held.number, { x: 0, y: 0 });
    else
      this.listener.move(held.number * count + end.number, offset);
  }

  /** @param {End} end */
  pick(end) {
    this.shelf.settle();
    if (this.held) {
      this.putDown(end);
    } else if (end.kind !== "drain" && this.listener.allowed()) {
      this.hold(end);
      this.listener.picked(true);
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /* Where the layout has no Latin letters, a key stands for the one in its place. */
    const isLatin = /^[a-z]$/i.test(event.key);
    const letter = isLatin ? event.key.toUpperCase() : event.code.replace("Key", "");
    const end = this.shelf.board.ends.find((other) => other.key === letter
      || (other.kind === "jug" && String(other.number + 1) === event.key));

    if (end)
      this.pick(end);
    else if (event.key === "Escape" && this.held)
      this.putDown(null);
  }

  /** @param {PointerEvent} event */
  locate(event) {
    const matrix = /** @type {DOMMatrix} */ (this.shelf.element.getScreenCTM());

    return new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix.inverse());
  }

  /**
   * What is under the pointer or, failing that, what the dragged thing covers most of.
   * @param {End} dragged
   * @param {Point} pointer
   * @param {Point} offset
   */
  findTarget(dragged, pointer, offset) {
    const [x, y, width, height] = dragged.box;
    let best = null;
    let most = LEAST_OVERLAP;

    for (const end of this.shelf.board.ends) {
      const share = overlap([x + offset.x, y + offset.y, width, height], end.box)
        + 2 * overlap([pointer.x, pointer.y, 1, 1], end.box);

      if (end !== dragged && share > most)
        [best, most] = [end, share];
    }
    return best;
  }

  /**
   * @param {End} end
   * @param {SVGElement} spot
   * @param {PointerEvent} down
   */
  watchDrag(end, spot, down) {
    /** @type {End | null} */
    let target = null;
    let offset = { x: 0, y: 0 };
    let dragging = false;

    if (down.button !== 0 || !down.isPrimary)
      return;
    this.shelf.settle();
    spot.onclick = () => dragging || this.pick(end);
    if (!this.listener.allowed())
      return;
    spot.setPointerCapture(down.pointerId);
    spot.onpointermove = (event) => {
      const [start, pointer] = [this.locate(down), this.locate(event)];

      if (!dragging && Math.hypot(event.x - down.x, event.y - down.y) < DRAG_PIXELS)
        return;
      if (!dragging)
        this.hold(end);
      dragging = true;
      if (this.held !== end)
        return;
      offset = { x: pointer.x - start.x, y: pointer.y - start.y };
      target = this.findTarget(end, pointer, offset);
      this.shelf.hold(end.number, offset);
      this.spots.forEach((other, which) => other.classList.toggle("target", which === target));
    };
    spot.onpointerup = spot.onpointercancel = (event) => {
      spot.onpointermove = spot.onpointerup = spot.onpointercancel = null;
      if (dragging)
        this.putDown(event.type === "pointerup" ? target : null, offset);
    };
  }
}
