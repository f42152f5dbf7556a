/* The dialog that saves the pupil's work as a puzzle set with their name and attempts. */
/* exported openHandIn */

/** @param {Progress} progress */
function writeHandIn(progress) {
  return `#: pupil ${progress.pupil}\n` + progress.works.map((work) => {
    const attempt = work.attempt();

    return (attempt ? `#: attempt ${attempt}\n` : "") + say(work.page.source);
  }).join("\n");
}

/** @param {Progress} progress */
function download(progress) {
  const shorten = (/** @type {string} */ text) => [...text].slice(0, 30).join("");
  const name = `${shorten(document.title)} - ${shorten(progress.pupil)}`;
  /* If it were plain text, phones would add ".txt" to the name. */
  const file = new Blob([writeHandIn(progress)], { type: "application/octet-stream" });
  const link = make(byId("dialog"), "a", {
    href: URL.createObjectURL(file),
    download: `${name.replace(/[\\/:*?"<>|]/g, "_")}.jugs`,
  });

  link.click();
  link.remove();
}

/** @param {Progress} progress */
function openHandIn(progress) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const pupil = /** @type {HTMLInputElement} */ (byId("pupil"));
  const advise = (/** @type {string} */ textContent, className = "") =>
    Object.assign(byId("advice"), { textContent, className });

  byId("tally").textContent = say(book.tallies[progress.works.filter((w) => w.isDone()).length]);
  advise(say("howToHandIn"));
  pupil.value = progress.pupil;
  pupil.oninput = () => {
    progress.pupil = pupil.value.replace(/[\s\p{Cc}]+/gu, " ").trim();
    progress.save();
  };
  byId("close").onclick = () => dialog.close();
  byId("hand-in-form").onsubmit = (event) => {
    event.preventDefault();
    download(progress);
    advise(say("saved"), "good");
  };
  dialog.showModal();
}
