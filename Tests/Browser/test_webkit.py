"""What differs most between engines, in WebKit: blend modes, filters, the wall's layout and storage on disk."""

import shutil

import pytest
from looking import RED_BY_VISION, YELLOW_BY_LOOK, is_near
from webkit import webkit

pytestmark = pytest.mark.skipif(not shutil.which("WebKitWebDriver"), reason="needs webkit2gtk-driver and xvfb")


@pytest.fixture(scope="module")
def safari():
    with webkit() as browser:
        yield browser


@pytest.mark.parametrize(("look", "color"), YELLOW_BY_LOOK.items())
def test_looks(safari, gallery, look, color):
    safari.goto(gallery.url(query="?look=clear-light"))
    safari.click(f'.toolbar [value="{look}"]')
    assert is_near(safari.color_at('[data-name="Dune"] .art'), color)


def test_a_clear_look_takes_the_wallpapers_color(safari, gallery):
    safari.goto(gallery.url(query="?look=clear-dark"))
    red, _, blue = safari.color_at('[data-name="Reef"] .art')
    assert 150 < red < blue - 10


@pytest.mark.parametrize(("vision", "color"), RED_BY_VISION.items())
def test_color_vision(safari, gallery, vision, color):
    safari.goto(gallery.url(query=f"?vision={vision}"))
    assert is_near(safari.color_at('[data-name="AppIcon"] .art'), color)


def test_small_groups_share_a_row(safari, gallery):
    safari.goto(gallery.url())
    boxes = safari.evaluate("[...document.querySelectorAll('.card .art')].map(a => a.getBoundingClientRect().toJSON())")
    assert len({(round(box["top"]), round(box["width"])) for box in boxes}) == 1 and boxes[0]["width"] > 100


def test_a_note_reaches_the_index(safari, gallery):
    safari.goto(gallery.page_url("Reef"))
    safari.type("textarea", "Lovely")
    safari.goto(gallery.url())
    assert safari.evaluate("document.querySelector('.reviewed').title") == "Lovely"
