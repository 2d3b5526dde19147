// Colors each snippet. It only wraps parts of the text in spans, so what is copied stays exact.
(() => {
  // Coloring the snippets of a thousand icons would hold the page up for seconds.
  const longestColored = 40_000;
  const string = /"(?:[^"\\\n]|\\.)*"/;
  const comment = /\/\/.*/;
  const setting = /\b[A-Z][A-Z_]+(?=(?:\[.*?\])* ?[=:])/;
  const swiftWords =
    "async await case catch class default defer do else enum extension false final for func guard if import in " +
    "init let nil nonisolated private return self Self some static struct switch throw throws true try var while";

  /**
   * The patterns of each language by kind of token. Where two start at one place, the first wins.
   * @type {Record<string, Record<string, RegExp>>}
   */
  const languages = {
    xcconfig: { comment, string, key: setting, keyword: /\$\(\w+\)/, name: /[\w.]+-[\w.-]+/ },
    pbxproj: { string, comment: /\/\*.*?\*\//, key: setting },
    json: { key: /"[^"\n]*"(?= ?:)/, string, comment },
    yaml: { string, comment: /(?:^| )#.*/, key: /^ *[\w.-]+(?=:)/ },
    xml: { comment: /<!--[\s\S]*?-->/, key: /<\/?[\w?!][^>]*>/ },
    markdown: { comment: /(?:^| )\|[-| :]*/, string: /`[^`\n]+`/ },
    swift: {
      comment,
      string,
      keyword: new RegExp(`[@#]\\w+|\\b(?:${swiftWords.replaceAll(" ", "|")})\\b(?!\`)`),
      type: /\b[A-Z]\w*/,
    },
  };

  for (const code of Gallery.all("code[data-language]", HTMLElement)) {
    const patterns = Object.entries(languages[code.dataset.language ?? ""] ?? {});
    const text = code.textContent ?? "";
    if (patterns.length === 0 || text.length > longestColored) continue;
    const tokens = new RegExp(patterns.map(([, pattern]) => `(${pattern.source})`).join("|"), "gm");
    const colored = document.createDocumentFragment();
    let end = 0;
    for (const match of text.matchAll(tokens)) {
      const kind = patterns.find((_, index) => match[index + 1] !== undefined)?.[0];
      const span = Object.assign(document.createElement("span"), { className: `token-${kind}`, textContent: match[0] });
      colored.append(text.slice(end, match.index), span);
      end = match.index + match[0].length;
    }
    code.replaceChildren(colored, text.slice(end));
  }
})();
