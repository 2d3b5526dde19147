// An iPhone takes no SVG for its Home Screen, so a picture that only a browser can draw is redrawn as a PNG.
(() => {
  const side = 180;
  const link = document.querySelector('link[rel="apple-touch-icon"][href$=".svg"]');
  // A page on disk may not read its own pictures back, and cannot be added to a Home Screen anyway.
  if (!(link instanceof HTMLLinkElement) || location.protocol === "file:") return;

  const picture = new Image();
  picture.addEventListener("load", () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    canvas.getContext("2d")?.drawImage(picture, 0, 0, side, side);
    link.href = canvas.toDataURL("image/png");
  });
  picture.src = link.href;
})();
