"""What a person would see on a page."""

import io

from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import Locator, Page

# What the flat yellow icon becomes in each look: its gray is 237, and the tint is the standard violet.
YELLOW_BY_LOOK = {
    "default": (255, 255, 0),
    "dark": (204, 204, 0),
    "tinted-light": (244, 242, 251),
    "tinted-dark": (72, 48, 159),
}
# The flat red icon, by the published matrices in linear light.
RED_BY_VISION = {
    "grayscale": (54, 54, 54),
    "protanopia": (109, 95, 0),
    "deuteranopia": (163, 144, 0),
    "tritanopia": (255, 0, 15),
}


def color_at(element: Locator, across: float = 0.5, down: float = 0.5) -> tuple[int, ...]:
    """The color on screen at that fraction of an element's width and height."""
    element.scroll_into_view_if_needed()
    element.page.wait_for_function("[...document.images].every(image => image.complete || !image.checkVisibility())")
    picture = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
    return picture.getpixel((int(picture.width * across), int(picture.height * down)))


def is_near(color: tuple[int, ...], expected: tuple[int, ...]) -> bool:
    return all(abs(actual - wanted) <= 6 for actual, wanted in zip(color, expected, strict=True))


def assert_accessible(page: Page) -> None:
    """No axe violation, and no scrolling sideways."""
    # Preloading fetches the style sheets, which a page on disk may not do.
    violations = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    assert [(violation["id"], violation["nodes"][0]["html"]) for violation in violations] == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def choose(within: Page | Locator, name: str) -> None:
    within.get_by_role("radio", name=name, exact=True).check()
