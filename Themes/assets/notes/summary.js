// Marks the reviewed icons on the index, and copies the review as Markdown.
(() => {
  const noticeMilliseconds = 1600;
  const bar = Gallery.one("#notes", HTMLElement);
  const words = bar.dataset;
  const status = Gallery.one('[role="status"]', HTMLElement, bar);
  const cards = Gallery.all(".card", HTMLElement);

  /** The cards that have a note, in the gallery's order. */
  function reviewed() {
    const notes = Notes.read();
    return cards.flatMap((card) => {
      const note = notes.get(card.dataset.name ?? "");
      if (!note) return [];
      return [
        { card, text: note.text, kind: note.verdict || "noted", isStale: note.artwork !== Notes.artworkIn(card) },
      ];
    });
  }

  /**
   * Text that Markdown shows as it was typed.
   * @param {string} text
   */
  function literal(text) {
    return text
      .trim()
      .replace(/[\\`*_[\]<>&~|$]/g, "\\$&")
      .replace(/^[#+=-]/, "\\$&")
      .replace(/^(\d+)([.)])/, "$1\\$2");
  }

  /** @param {string} text */
  function code(text) {
    const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
    const fence = "`".repeat(longestRun + 1);
    const padding = longestRun > 0 ? " " : "";
    return fence + padding + text + padding + fence;
  }

  function markdown() {
    const all = reviewed();
    const sections = ["changes", "approved", "noted"].flatMap((kind) => {
      const items = all
        .filter((item) => item.kind === kind)
        .map(({ card, text, isStale }) => {
          const title = literal(Gallery.one("h3", HTMLElement, card).textContent ?? "");
          const lead = `- **${title}** (${code(card.dataset.name ?? "")})${isStale ? ` _${words.redrawn}_` : ""}`;
          const lines = text.split("\n").map(literal).filter(Boolean);
          return [lead, ...lines].join("\\\n  ");
        });
      return items.length > 0 ? [`### ${words[kind]}`, items.join("\n")] : [];
    });
    return `${[`## ${literal(words.title ?? "")}`, ...sections].join("\n\n")}\n`;
  }

  function show() {
    const all = reviewed();
    for (const mark of Gallery.all(".card .reviewed", HTMLElement)) mark.remove();
    for (const { card, text, kind, isStale } of all) {
      const mark = Object.assign(document.createElement("span"), { className: `mark reviewed ${kind}`, title: text });
      const glyph = Object.assign(document.createElement("span"), { className: `glyph glyph-${kind}` });
      mark.append(glyph, (isStale ? words.redrawn : words[kind]) ?? "");
      mark.toggleAttribute("data-stale", isStale);
      (card.querySelector(".marks") ?? card).append(mark);
    }
    bar.hidden = all.length === 0;
    Gallery.say(Gallery.one("#notes-count", HTMLElement), all.length, cards.length);
  }

  Notes.follow(show);

  Gallery.one("#copy-notes", HTMLElement).addEventListener("click", async () => {
    const spare = Gallery.one("pre", HTMLElement, bar);
    spare.textContent = markdown();
    try {
      await navigator.clipboard.writeText(spare.textContent);
      spare.hidden = true;
    } catch {
      // Without HTTPS there is no clipboard API. The text is then selected, and stays so if even that copy fails.
      spare.hidden = false;
      getSelection()?.selectAllChildren(spare);
      spare.hidden = document.execCommand("copy");
    }
    status.textContent = (spare.hidden ? status.dataset.done : status.dataset.failed) ?? "";
    if (spare.hidden) setTimeout(() => status.replaceChildren(), noticeMilliseconds);
  });

  const forget = Gallery.one("#forget-notes", HTMLElement);
  forget.addEventListener("click", () => {
    if (!confirm(forget.dataset.question)) return;
    const notes = Notes.read();
    for (const card of cards) notes.delete(card.dataset.name ?? "");
    Notes.write(notes);
    show();
  });
})();
