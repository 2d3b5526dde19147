// Shows the cards that match the search, the tier and the group.
(() => {
  const search = Gallery.one("#search", HTMLInputElement);
  const matches = Gallery.one("#matches", HTMLElement);
  const empty = Gallery.one("#empty", HTMLElement);

  /**
   * Without case, accents or the difference between full and half width. Kana keep their voicing marks, which make
   * other letters of them.
   * @param {string} text
   */
  function fold(text) {
    /** @type {Record<string, string>} */
    const plain = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", "’": "'" };
    return text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/[ßæœøłđıς’]/g, (letter) => plain[letter] ?? letter)
      .normalize("NFC");
  }

  const sections = Gallery.all(".section", HTMLElement).map((section) => ({
    section,
    tally: section.querySelector(".tally"),
    cards: Gallery.all(".card", HTMLElement, section).map((card) => {
      const shown = Gallery.all("h3, .description", HTMLElement, card).map((part) => part.textContent);
      return { card, text: fold([...shown, card.dataset.name, card.dataset.group, card.dataset.search].join("\n")) };
    }),
  }));
  const total = sections.reduce((sum, { cards }) => sum + cards.length, 0);

  Gallery.follow(() => {
    const words = fold(search.value).split(/\s+/).filter(Boolean);
    const facets = ["tier", "group"].map((key) => ({ key, value: Gallery.setting(key) })).filter(({ value }) => value);
    let found = 0;
    for (const { section, tally, cards } of sections) {
      let count = 0;
      for (const { card, text } of cards) {
        const isMatch =
          words.every((word) => text.includes(word)) && facets.every(({ key, value }) => card.dataset[key] === value);
        card.toggleAttribute("hidden", !isMatch);
        if (isMatch) count += 1;
      }
      section.hidden = count === 0;
      section.style.setProperty("--count", String(count));
      if (tally) tally.textContent = String(count);
      found += count;
    }
    empty.hidden = found > 0;
    if (words.length + facets.length > 0) Gallery.say(matches, found, total);
    else matches.textContent = "";
  });

  // On a narrow page the filters fold away, but one that is in force must show.
  const options = document.querySelector("#options");
  if (options instanceof HTMLInputElement) options.checked = ["tier", "group", "vision"].some(Gallery.setting);

  Gallery.one("#reset", HTMLElement).addEventListener("click", () => {
    Gallery.change({ q: [], tier: [], group: [] });
    search.focus();
  });

  document.addEventListener("keydown", (event) => {
    // Escape also cancels a word in an input method, and closes the comparison.
    if (event.isComposing || document.querySelector("dialog[open]")) return;
    if (event.key === "/" && Gallery.isShortcut(event, "#search")) {
      event.preventDefault();
      search.focus();
      search.select();
    } else if (event.key === "Escape") {
      if (search.value === "") search.blur();
      else Gallery.change({ q: [] });
    }
  });
})();
