import shutil

import pytest
from apps import SAMPLE, App, Gallery
from playwright.sync_api import sync_playwright

pytest.register_assert_rewrite("looking")


@pytest.fixture(scope="session")
def browser():
    executable = shutil.which("chromium") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=["--force-color-profile=srgb"])


@pytest.fixture
def page(browser):
    """A page that fails its test if a script throws."""
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce") as context:
        page, errors = context.new_page(), []
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: errors.append(error.message))
        yield page
        assert errors == []


@pytest.fixture(params=[("light", 1280), ("dark", 320)], ids=["light desktop", "dark phone"])
def any_screen(request, page):
    scheme, width = request.param
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    return Gallery(SAMPLE, tmp_path_factory.mktemp("sample") / "gallery")


@pytest.fixture(scope="session")
def gallery(tmp_path_factory):
    """Four icons in flat colors, one of them with text that looks like markup, and one finding."""
    app = App(tmp_path_factory.mktemp("app"))
    app.icon("AppIcon", light="#ff0000", dark="#0000ff", tinted="#ffffff")
    app.icon("Dune", light="#ffff00")
    app.icon("Odd", light="#ffff00")
    app.icon("Reef", light="#00ff00")
    icons = [
        {"name": "*", "tier": "Free", "group": "Land"},
        {"name": "AppIcon", "title": "Standard"},
        {"name": "Dune", "author": "Studio Øst", "tags": ["ガラス"]},
        {"name": "Odd", "title": "<b>Odd</b>", "tier": "Plus"},
        {"name": "Reef", "title": "Récif", "description": "Warm water", "tier": "Plus", "group": "Sea"},
    ]
    app.describe({"tiers": [{"name": "Free"}, {"name": "Plus", "paid": True}], "icons": icons})
    return Gallery(app.folder, tmp_path_factory.mktemp("a folder") / "gallery")
