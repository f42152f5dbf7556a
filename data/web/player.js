/* One page at a time: its question, its figures, and what the controls do. */

class Player {
  constructor() {
    this.progress = new Progress();
    this.work = this.progress.works[0];
    this.hints = 0; /* given since the last move */
    this.nudged = false;
    this.watching = false;
    /** @type {Pouring | null} */
    this.pouring = null;
    /** @type {PictureCard | null} */
    this.card = null;
    /** @type {HTMLInputElement[]} */
    this.fields = [];
    this.tabs = book.pages.map((page, i) =>
      make(byId("pages"), "button", { textContent: String(i + 1), onclick: () => this.turnTo(i) }));
    this.connect();
    this.turnTo(this.progress.page);
    if (!this.progress.save())
      this.tell(`${byId("message").textContent} ${say("unsaved")}`);
  }

  connect() {
    /** @type {Record<string, () => void>} */
    const actions = {
      "undo": () => this.rewind(this.work.moves.length - 1),
      "restart": () => this.rewind(0),
      "again": () => this.startAgain(),
      "hint": () => this.hint(),
      "claim": () => this.claim(),
      "yes": () => this.answer("yes"),
      "no": () => this.answer("no"),
      "solution": () => this.watch(),
      "next": () => this.isLast() ? openHandIn(this.progress) : this.turnTo(this.progress.page + 1),
      "hand-in": () => openHandIn(this.progress),
    };

    for (const [id, action] of Object.entries(actions)) {
      byId(id).onclick = (event) => {
        this.settle();
        /* It has just taken the place of the button that a double click was meant for. */
        if (id !== "next" || event.detail < 2)
          action();
      };
    }
    byId("reply").onsubmit = (event) => {
      event.preventDefault();
      this.settle();
      this.check();
    };
    document.onkeydown = (event) => this.press(event);
    /* A tab that a phone has put to sleep hears nothing of the store until it is back. */
    window.onstorage = window.onfocus = document.onvisibilitychange = () => this.catchUp();
  }

  catchUp() {
    if (this.progress.catchUp())
      this.turnTo(this.progress.page);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = { ArrowLeft: ".back, .smaller", ArrowRight: ".forward, .bigger" }[event.key];
    const button = step && byId("figures").querySelector(step);
    const chord = event.ctrlKey || event.metaKey || event.altKey;

    if (event.target instanceof HTMLInputElement || byId("dialog").hasAttribute("open"))
      return;
    if ((chord ? event.key === "z" : event.key === "Backspace") && !byId("undo").hidden)
      byId("undo").click();
    else if (!chord && button instanceof HTMLElement)
      button.click();
    else if (!chord && !event.repeat && this.pouring)
      this.pouring.press(event);
  }

  isLast() {
    return this.progress.page === book.pages.length - 1;
  }

  /** Ends any pour, and lets go of what is held. */
  settle() {
    if (this.pouring)
      this.pouring.shelf.settle();
    if (this.pouring) /* a winning pour has replaced the figures */
      this.pouring.hold(null);
  }

  /** @param {number} index */
  turnTo(index) {
    const { reply, ...page } = book.pages[index];

    this.settle();
    this.progress.page = index;
    this.work = this.progress.works[index];
    this.hints = 0;
    this.nudged = this.watching = false;
    for (const id of /** @type {const} */ (["title", "note", "question", "rules"]))
      byId(id).textContent = say(page[id]);
    this.makeFields(reply.kind === "typed" ? reply.fields.map(say) : []);
    this.showFigures();
    this.showOutcome();
    byId("main").scrollTop = 0;
    byId("question").focus({ preventScroll: true });
    this.tabs[index].scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** @param {string[]} labels */
  makeFields(labels) {
    const row = byId("fields");

    row.replaceChildren();
    this.fields = labels.map((label) => {
      const reply = /** @type {GivenReply} */ (this.work.page.reply);
      const parent = labels.length > 1 ? make(row, "label", { textContent: label }) : row;
      const field = make(parent, "input", {
        /* A phone's keypad for numbers has no "/". */
        inputMode: reply.fractions && reply.unit !== "1" ? "text" : "decimal",
        autocomplete: "off", maxLength: 60, placeholder: labels.length > 1 ? "" : label,
      });

      setLabel(field, label);
      return field;
    });
  }

  showFigures() {
    const { work } = this;
    const { asked, answered } = work.page;
    const parent = byId("figures");
    const poured = work.wins(work.moves); /* the pupil's own jugs stay until they ask for ours */
    const scene = this.watching || (work.isOver() && !poured) ? answered : asked;
    const picture = poured && answered.then ? answered.picture : scene.picture;

    parent.replaceChildren();
    this.pouring = this.card = null;
    if (scene === answered && scene.board) {
      showPath(parent, scene.board, picture, this.watching);
      return;
    }
    if (scene.proof)
      new PictureCard(parent, scene.proof);
    if (scene.board) {
      this.pouring = new Pouring(new Shelf(make(parent, "figure"), scene.board), {
        allowed: () => !work.isOver(),
        move: (index, offset) => this.move(index, offset),
        picked: (holding) => this.tell(holding ? say("whereTo") : ""),
      });
      this.pouring.shelf.element.setAttribute("aria-label", say(work.page.puzzle));
    }
    if (picture)
      this.card = new PictureCard(parent, picture);
    this.showState();
  }

  showState() {
    if (this.pouring)
      this.pouring.shelf.show(this.work.route());
    if (this.card && this.card.picture.kind === "states")
      this.card.show(this.work.at());
  }

  /**
   * @param {string} message
   * @param {"" | "hint" | "good" | "bad"} tone
   * @param {string} spoken - for a screen reader only
   */
  tell(message, tone = "", spoken = "") {
    Object.assign(byId("message"), { textContent: message, className: tone });
    byId("spoken").textContent = spoken;
  }

  /** Says how the page came out or, if it has not yet, what to do. */
  showOutcome() {
    const { work } = this;
    const { reply, asked } = work.page;
    const last = work.follow(work.moves).pop();
    const isTap = (/** @type {End} */ end) => end.kind === "tap";
    const whyWrong = reply.kind === "chosen" ? say(work.page.nudge) : "";

    if (this.watching)
      this.tell("");
    else if (work.wins(work.moves) && !work.isBest(work.moves))
      this.tell(say("won"), "good");
    else if (work.isRight())
      this.tell(say(reply.praise), "good");
    else if (reply.kind !== "poured" && work.isOver())
      this.tell(`${say(reply.correction)} ${whyWrong}`.trim(), "bad");
    else if (work.replies.length > 0)
      this.tell(`${say("wrong")} ${say(work.page.nudge)}`, "hint");
    else if (last)
      this.tell(say(last[1]), "", say(work.states[work.at()].words));
    else if (asked.board && reply.kind === "poured")
      this.tell(say(asked.board.ends.some(isTap) ? "howToPour" : "howToPourJugs"));
    else
      this.tell(reply.kind === "poured" ? "" : say("firstCounts"));
    this.showControls(work.isOver());
    this.showTabs();
  }

  /** @param {boolean} over */
  showControls(over) {
    const { work } = this;
    const { kind } = work.page.reply;
    const poured = kind === "poured";
    const won = over && work.wins(work.moves);
    const focus = document.activeElement;
    const justOver = over && byId("next").hidden;
    const shown = {
      undo: !over && (poured || work.moves.length > 0),
      restart: !over && poured,
      hint: !over && book.hints && (poured || work.page.nudge !== 0),
      claim: !over && poured,
      yes: !over && kind === "chosen",
      no: !over && kind === "chosen",
      reply: !over && kind === "typed",
      again: won && work.moves.length > 0 && (this.watching || !work.isBest(work.moves)),
      solution: won && !this.watching,
      next: over,
    };

    for (const [id, visible] of Object.entries(shown))
      byId(id).hidden = !visible;
    for (const id of ["undo", "restart"])
      setEnabled(byId(id), work.moves.length > 0);
    byId("next").textContent = say(this.isLast() ? "handIn" : "next");
    byId("explanation").textContent = over ? say(work.page.explanation) : "";
    if (justOver || !focus || focus.closest("[hidden]") || focus === document.body)
      byId(over ? "next" : "question").focus({ preventScroll: true });
    this.progress.save();
  }

  showTabs() {
    this.tabs.forEach((tab, i) => {
      const work = this.progress.works[i];
      const done = work.isDone();
      const earned = (work.isRight() && work.replies.length < 2) || work.won;

      tab.className = !done ? "" : earned ? "done" : "done missed";
      tab.textContent = !done ? String(i + 1) : earned || work.isRight() ? "✓" : "✗";
      setLabel(tab, [say(work.page.name), say(work.page.title), done ? say("done") : ""]
        .filter((words) => words !== "").join(" · "));
      if (i === this.progress.page)
        tab.setAttribute("aria-current", "step");
      else
        tab.removeAttribute("aria-current");
    });
  }

  /**
   * @param {number} index
   * @param {Point} offset
   */
  move(index, offset) {
    const { work } = this;
    const move = work.states[work.at()].moves[index];
    const { shelf } = /** @type {Pouring} */ (this.pouring);

    if (!Array.isArray(move)) {
      this.tell(say(move), "bad");
      return;
    }
    work.move(index);
    this.hints = 0;
    this.tell(say(move[1]), "", say(work.states[move[0]].words));
    this.showControls(false);
    shelf.pour(move, () => {
      this.showState();
      if (work.isOver())
        this.refresh();
    }, offset);
  }

  refresh() {
    this.showFigures();
    this.showOutcome();
  }

  /** @param {number} length - of the moves to keep */
  rewind(length) {
    const over = this.work.isOver(); /* the move that they undo has only just won */

    this.work.moves.length = Math.max(0, length);
    this.work.claimed = false;
    this.hints = 0;
    if (over)
      this.showFigures();
    this.showState();
    this.showOutcome();
  }

  startAgain() {
    this.watching = false;
    this.rewind(0);
  }

  /** The first hint on a page only nudges, and is the same whether or not it can be solved. */
  hint() {
    const { work } = this;

    if (work.isOver())
      return;
    if (this.nudged && work.page.reply.kind === "poured") {
      const hints = work.states[work.at()].hints || [];

      this.tell(say(hints[Math.min(this.hints++, hints.length - 1)]), "hint");
    } else {
      this.tell(say(work.page.nudge || "nudge"), "hint");
    }
    this.nudged = true;
  }

  claim() {
    if (this.work.isOver())
      return;
    this.work.claimed = true;
    this.progress.save();
    if (this.work.isOver())
      this.refresh();
    else
      this.tell(say("possible"), "hint");
  }

  check() {
    const reply = /** @type {GivenReply} */ (this.work.page.reply);
    const read = readReply(reply, this.fields.map((field) => field.value));

    if ("problem" in read) {
      this.tell(say(read.problem), "bad");
      this.fields[read.field].focus();
    } else {
      this.answer(read.notation);
    }
  }

  /** @param {string} notation - the same again is a slip of the finger, and costs no try */
  answer(notation) {
    if (!this.work.replies.includes(notation))
      this.work.replies.push(notation);
    if (this.work.isOver())
      this.showFigures();
    else if (this.fields.length > 0)
      this.fields[0].select();
    this.showOutcome();
  }

  watch() {
    this.watching = this.work.watched = true;
    this.refresh();
    const forward = byId("figures").querySelector(".forward");

    if (forward instanceof HTMLElement)
      forward.focus();
  }
}

openBook().then(() => {
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label } = /** @type {HTMLElement} */ (element).dataset;

    if (text)
      element.textContent = say(text);
    else
      setLabel(/** @type {HTMLElement} */ (element), say(label));
  }
  byId("cannot-open").hidden = true;
  byId("player").hidden = false;
  return new Player();
});
