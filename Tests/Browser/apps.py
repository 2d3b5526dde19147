"""Makes small apps, and runs the icon-gallery binary that ICON_GALLERY names."""

import json
import os
import subprocess
from pathlib import Path

from PIL import Image

BINARY = Path(os.environ["ICON_GALLERY"]).resolve()
SAMPLE = Path(__file__).parents[2] / "Content"


def run(*arguments: str | Path) -> str:
    result = subprocess.run([BINARY, *arguments], capture_output=True, text=True, timeout=120, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def draft(path: Path, color: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (1024, 1024), color).save(path)


class App:
    """An asset catalog with no project, so that every icon ships."""

    def __init__(self, folder: Path):
        self.folder = folder

    def icon(self, name: str, **appearances: str | Image.Image) -> None:
        """Each appearance is a picture, or a color to fill one with."""
        folder = self.folder / "Assets.xcassets" / f"{name}.appiconset"
        folder.mkdir(parents=True, exist_ok=True)
        slots = []
        for appearance, art in appearances.items():
            picture = Image.new("RGB", (1024, 1024), art) if isinstance(art, str) else art
            picture.save(folder / f"{appearance}.png")
            slot = {"filename": f"{appearance}.png", "idiom": "universal", "platform": "ios", "size": "1024x1024"}
            if appearance != "light":
                slot["appearances"] = [{"appearance": "luminosity", "value": appearance}]
            slots.append(slot)
        (folder / "Contents.json").write_text(json.dumps({"images": slots}))

    def describe(self, description: dict | str) -> None:
        text = description if isinstance(description, str) else json.dumps(description)
        (self.folder / "icon-gallery.json").write_text(text)


class Gallery:
    def __init__(self, app: Path, folder: Path, *flags: str):
        run("build", app, "--output", folder, *flags)
        self.app, self.folder = app, folder
        self.icons = {icon["name"]: icon for icon in json.loads((folder / "icons.json").read_text())["icons"]}

    def url(self, path: str = "index.html", query: str = "") -> str:
        return (self.folder / path).as_uri() + query

    def page_url(self, name: str, query: str = "") -> str:
        return self.url(self.icons[name]["page"], query)
