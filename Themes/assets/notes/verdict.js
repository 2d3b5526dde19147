// The verdict and the note on an icon's page.
(() => {
  const form = Gallery.one("#verdict", HTMLElement);
  const buttons = Gallery.all("button", HTMLButtonElement, form);
  const field = Gallery.one("textarea", HTMLTextAreaElement, form);
  const status = Gallery.one('[role="status"]', HTMLElement, form);
  const name = form.dataset.name ?? "";
  const artwork = Notes.artworkIn(document.querySelector(".stage") ?? form);
  let verdict = "";

  /** @param {string | undefined} notice */
  function show(notice) {
    for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === verdict));
    field.rows = Math.min(12, field.value.split("\n").length);
    status.textContent = notice ?? "";
  }

  function save() {
    // Read again, since another tab may have noted another icon.
    const notes = Notes.read();
    if (verdict === "" && field.value.trim() === "") notes.delete(name);
    else notes.set(name, { verdict, text: field.value, artwork });
    show(Notes.write(notes) ? "" : status.dataset.unsaved);
  }

  Notes.follow(() => {
    const note = Notes.read().get(name);
    verdict = note?.verdict ?? "";
    field.value = note?.text ?? "";
    show(note && note.artwork !== artwork ? status.dataset.redrawn : "");
  });

  for (const button of buttons) {
    button.addEventListener("click", () => {
      verdict = verdict === button.value ? "" : button.value;
      save();
    });
  }
  field.addEventListener("input", save);
  // The arrow keys move the caret here, and must not turn the page.
  field.addEventListener("keydown", (event) => event.stopPropagation());
})();
