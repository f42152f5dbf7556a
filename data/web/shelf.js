/* Puts a board's drawings together. Water is a full jug, cut off at the surface, over an empty one.
 */
/* exported Shelf */

const POUR_MS = 1200;
const LIFT = 12; /* of what is held */
const SHINE = 3; /* the pale band at the surface */
const STREAM = 6.5;
const FAR = 4000;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {angle: number, scale: number, lean: number}} Pose */

let clipCount = 0;

/**
 * @param {number} a
 * @param {number} b
 * @param {number} share
 */
function mix(a, b, share) {
  return a + (b - a) * share;
}

/**
 * A group that shows only what is inside its clip.
 * @param {Element} parent
 */
function makeClipped(parent) {
  const clip = makeSvg(parent, "clipPath", { id: `clip${clipCount++}` });

  return { clip, group: makeSvg(parent, "g", { "clip-path": `url(#${clip.id})` }) };
}

class Jug {
  /**
   * @param {Element} parent
   * @param {Board["jugs"][number]} jug
   */
  constructor(parent, [empty, full, x, y]) {
    this.home = { x, y, angle: 0, scale: 1, lean: 0 };
    this.element = makeSvg(parent, "g");
    this.glass = makeSvg(this.element, "g");
    draw(this.glass, empty);
    this.coats = [0.6, 1].map((opacity) => {
      const { clip, group } = makeClipped(this.element);
      const water = makeSvg(group, "g", { opacity });

      draw(water, full);
      return { water, cut: makeSvg(clip, "rect", { x: -FAR, width: 2 * FAR, height: FAR }) };
    });
    this.number = makeSvg(this.element, "g");
    this.drawn = -1;
  }

  /**
   * @param {Pose} pose
   * @param {number} depth - of its water, when upright
   */
  place({ x, y, angle, scale, lean }, depth) {
    const transform = `translate(${x} ${y}) rotate(${angle * 180 / Math.PI}) scale(${scale})
      translate(${-this.home.x} ${-this.home.y})`;
    const surface = depth > 0 ? y - depth * scale * Math.cos(angle) + lean : FAR;

    for (const part of [this.glass, this.number, ...this.coats.map((coat) => coat.water)])
      part.setAttribute("transform", transform);
    this.coats.forEach((coat, i) => coat.cut.setAttribute("y", String(surface + i * SHINE)));
  }

  /**
   * @param {DrawingNumber} drawing
   * @param {number} opacity
   */
  label(drawing, opacity) {
    if (drawing !== this.drawn)
      draw(this.number, this.drawn = drawing);
    this.number.setAttribute("opacity", String(opacity));
  }
}

class Shelf {
  /**
   * @param {Element} parent
   * @param {Board} board
   */
  constructor(parent, board) {
    this.board = board;
    this.element = makeSvg(parent, "svg", { viewBox: board.box.join(" "), role: "group" });
    const art = makeSvg(this.element, "g", { role: "img" });

    draw(makeSvg(art, "g"), board.shelf);
    draw(makeSvg(art, "g"), board.row);
    this.lit = makeClipped(art);
    draw(this.lit.group, board.litRow);
    this.art = art;
    this.jugs = board.jugs.map((jug) => new Jug(art, jug));
    this.stream = makeSvg(art, "path", { class: "stream" });
    this.tap = makeSvg(art, "g");
    draw(this.tap, board.tap);
    this.state = board.states[0];
    /** @type {(() => void) | null} ends the pour that is under way */
    this.finish = null;
  }

  /** @param {number[]} route - the states so far; the last is shown */
  show(route) {
    const states = route.map((state) => this.board.states[state]);

    this.state = states[states.length - 1];
    this.art.setAttribute("aria-label", say(this.state.words));
    this.lit.clip.replaceChildren();
    for (const cell of new Set(states.flatMap((state) => state.cells))) {
      const [x, y, width, height] = this.board.cells[cell];

      makeSvg(this.lit.clip, "rect", { x, y, width, height });
    }
    this.rest();
  }

  rest() {
    this.jugs.forEach((jug, i) => {
      const [number, depth] = this.board.levels[this.state.levels[i]];

      jug.place(jug.home, depth);
      jug.label(number, 1);
      jug.element.removeAttribute("opacity");
    });
    this.tap.removeAttribute("transform");
    this.stream.removeAttribute("d");
  }

  /**
   * Lifts a jug or the tap. Once carried, a jug does not hide where it is going.
   * @param {number} end
   * @param {Point} offset
   */
  hold(end, offset) {
    const jug = this.jugs[end];

    if (!jug) {
      this.tap.setAttribute("transform", `translate(${Math.max(LIFT, offset.x)} 0)`);
      return;
    }
    this.stream.before(jug.element);
    jug.place({ ...jug.home, x: jug.home.x + offset.x, y: jug.home.y + offset.y - LIFT },
              this.board.levels[this.state.levels[end]][1]);
    jug.element.setAttribute("opacity", offset.x === 0 && offset.y === 0 ? "1" : "0.7");
  }

  /**
   * @param {Move} move
   * @param {number} phase - from 0 to 1
   * @param {Point} offset - where the source was let go, from which it glides into the move
   */
  showInstant([next, , which], phase, offset) {
    const { from, to, splash, instants } = this.board.pours[which];
    const time = phase * (instants.length - 1);
    const index = Math.min(Math.floor(time), instants.length - 2);
    const [x, y, angle, scale, lean, tapShift, spoutX, spoutY, flow, flowed] =
      instants[index].map((value, i) => mix(value, instants[index + 1][i], time - index));
    const held = offset.x === 0 && offset.y === 0 ? 0 : Math.max(0, 1 - phase * 4) ** 2;
    let splashY = splash[1];

    for (const end of [from, to].filter((number) => number < this.jugs.length)) {
      const jug = this.jugs[end];
      const before = this.board.levels[this.state.levels[end]];
      const after = this.board.levels[this.board.states[next].levels[end]];
      const depth = mix(before[1], after[1], flowed);

      jug.place(end === to ? jug.home : {
        x: mix(x, jug.home.x + offset.x, held), y: mix(y, jug.home.y + offset.y, held),
        angle: angle * (1 - held), scale, lean: lean * (1 - held),
      }, depth);
      jug.label((phase < 0.5 ? before : after)[0], Math.max(0, Math.abs(phase - 0.5) * 8 - 2));
      if (end === to)
        splashY = jug.home.y - Math.max(depth, STREAM);
    }
    this.tap.setAttribute("transform",
                          `translate(${mix(tapShift, offset.x, this.jugs[from] ? 0 : held)} 0)`);
    this.stream.setAttribute("d",
                             `M${spoutX} ${spoutY}Q${splash[0]} ${spoutY} ${splash[0]} ${splashY}`);
    this.stream.setAttribute("stroke-width", String(STREAM * flow));
  }

  /**
   * Animates a move from the state that is shown.
   * @param {Move} move
   * @param {() => void} done - shows the next state
   */
  pour(move, done, offset = { x: 0, y: 0 }) {
    const source = this.jugs[this.board.pours[move[2]].from];
    const start = performance.now();
    let request = 0;
    const tick = () => {
      const phase = (performance.now() - start) / POUR_MS;

      if (phase >= 1 || matchMedia("(prefers-reduced-motion: reduce)").matches) {
        this.settle();
        return;
      }
      this.showInstant(move, phase, offset);
      request = requestAnimationFrame(tick);
    };

    this.finish = () => {
      cancelAnimationFrame(request);
      done();
    };
    if (source)
      this.stream.before(source.element);
    tick();
  }

  /** Nobody waits for an animation: whatever they do next ends it. */
  settle() {
    const finish = this.finish;

    this.finish = null;
    if (finish)
      finish();
  }
}
