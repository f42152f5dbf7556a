/* What the pupil has done, and keeping it in the browser. */
/* exported Progress */

const TRIES = 2;

/** The work on one page. A move is its index among its state's moves. */
class Work {
  /**
   * @param {Page} page
   * @param {any} stored - whatever was in the browser; what makes no sense is dropped
   */
  constructor(page, stored) {
    const list = (/** @type {unknown} */ value) => Array.isArray(value) ? value : [];
    const { moves, won, claimed, watched, replies } = Object(stored);

    this.page = page;
    this.states = page.asked.board ? page.asked.board.states : [];
    /** @type {number[]} */
    this.moves = list(moves).slice(0, this.follow(list(moves)).length);
    /** @type {number[] | null} the solution to hand in */
    this.won = Array.isArray(won) && this.wins(won) ? won : null;
    /** The last thing that they did was to say that it is impossible. */
    this.claimed = claimed === true;
    /** They have seen the solution, so later moves are not their own. */
    this.watched = watched === true;
    /** @type {string[]} */
    this.replies = list(replies).filter((reply) => typeof reply === "string");
    this.noteWin();
  }

  toJSON() {
    const { moves, won, claimed, watched, replies } = this;

    return { moves, won, claimed, watched, replies };
  }

  /**
   * The moves, as far as they are allowed.
   * @param {number[]} moves
   */
  follow(moves) {
    const made = [];
    let state = this.states[0];

    for (const index of moves) {
      const move = state && state.moves[index];

      if (!Array.isArray(move))
        break;
      made.push(move);
      state = this.states[move[0]];
    }
    return made;
  }

  /**
   * The numbers of the states, from the start.
   * @param {number[]} moves
   */
  route(moves = this.moves) {
    return [0, ...this.follow(moves).map((move) => move[0])];
  }

  at(moves = this.moves) {
    return this.route(moves).pop() || 0;
  }

  /** @param {number[]} moves */
  wins(moves) {
    return this.page.reply.kind === "poured" && this.states[this.at(moves)].goal === true;
  }

  /** @param {number[]} moves */
  isBest(moves) {
    return this.follow(moves).every((move) => move[3] === 1);
  }

  /** @param {number[]} moves */
  cost(moves) {
    return this.follow(moves).reduce((sum, move) => sum + BigInt(move[4]), 0n);
  }

  noteWin() {
    const { moves, won } = this;

    if (this.wins(moves) && !this.watched
        && (!won || this.isBest(moves) || this.cost(moves) < this.cost(won)))
      this.won = [...moves];
  }

  /** @param {number} index */
  move(index) {
    this.moves.push(index);
    this.claimed = false;
    this.noteWin();
  }

  isRight() {
    const reply = this.page.reply;

    return reply.kind === "poured"
      ? this.wins(this.moves) || (this.claimed && reply.impossible)
      : this.replies.includes(say(reply.notation));
  }

  /** Whether the page now shows how it came out. */
  isOver() {
    return this.isRight()
      || this.replies.length >= (this.page.reply.kind === "chosen" ? 1 : TRIES);
  }

  isDone() {
    return this.isOver() || this.won !== null;
  }

  /** The text of the hand-in's attempt, or "" if there is none. */
  attempt() {
    if (this.page.reply.kind !== "poured")
      return this.replies[0] || "";
    if (!this.won && (this.claimed || this.moves.length === 0))
      return this.claimed ? "impossible" : "";
    return this.route(this.won || this.moves)
      .map((state) => say(this.states[state].notation)).join(" -> ");
  }
}

class Progress {
  constructor() {
    /* Browsers may share one store among all files, so the key is a hash (FNV-1a) of the set. */
    let hash = 0xcbf29ce484222325n;
    /** @type {any} */
    let stored;

    for (const letter of book.pages.map((page) => say(page.source)).join(""))
      hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) || 0)) * 0x100000001b3n);
    this.key = `decant-${hash.toString(16)}`;
    /** What this tab last read from the store or wrote to it. */
    this.known = "";
    try {
      this.known = localStorage.getItem(this.key) || "";
      stored = Object(JSON.parse(this.known));
    } catch (deniedOrEmpty) {
      stored = {};
    }
    this.works = book.pages.map((page, i) => new Work(page, Object(stored.works)[i]));
    /** @type {number} */
    this.page = Number.isInteger(stored.page) && book.pages[stored.page] ? stored.page : 0;
    /** @type {string} */
    this.pupil = typeof stored.pupil === "string" ? stored.pupil : "";
  }

  /** Takes up what another tab has stored, and returns whether there was anything. */
  catchUp() {
    const other = new Progress();
    const changed = other.known !== "" && other.known !== this.known;

    if (changed)
      Object.assign(this, other);
    return changed;
  }

  /** Returns whether the browser allows it. */
  save() {
    const { works, page, pupil } = this;
    const text = JSON.stringify({ works, page, pupil });

    try {
      /* Writing back what another tab stored could undo its next move. */
      if (text !== this.known)
        localStorage.setItem(this.key, text);
      this.known = text;
      return true;
    } catch (denied) {
      return false;
    }
  }
}
