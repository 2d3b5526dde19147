"""The page that `diff --output` writes."""

import pytest
from apps import App, run
from looking import assert_accessible, choose, color_at, is_near
from PIL import Image
from playwright.sync_api import expect

RED, BLUE, MARKED = (200, 0, 0), (0, 0, 200), (255, 26, 140)


@pytest.fixture(scope="module")
def review(tmp_path_factory):
    """The redrawn icon's middle turns from red to blue, and its bottom changes by three levels."""
    old, new = App(tmp_path_factory.mktemp("old")), App(tmp_path_factory.mktemp("new"))
    redrawn = Image.new("RGB", (1024, 1024), RED)
    old.icon("AppIcon", light=redrawn)
    redrawn.paste(BLUE, (0, 256, 1024, 768))
    redrawn.paste((200, 3, 0), (0, 768, 1024, 1024))
    new.icon("AppIcon", light=redrawn)
    old.icon("Dropped", light="#111111")
    new.icon("Fresh", light="#222222", dark="#333333")
    old.icon("Before", light="#444444")
    new.icon("After", light="#444444")
    for app in (old, new):
        app.icon("Retitled", light="#555555")
    new.describe({"icons": [{"name": "Retitled", "title": "A new title"}]})
    folder = tmp_path_factory.mktemp("review") / "page"
    run("diff", old.folder, new.folder, "--output", folder)
    return (folder / "index.html").as_uri()


def test_each_kind_of_change_is_shown(page, review):
    page.goto(review)
    for kind, name in {"artwork": "AppIcon", "added": "Fresh", "removed": "Dropped", "renamed": "After"}.items():
        expect(page.locator(f"#{kind} .name")).to_have_text([name])
    expect(page.locator("#renamed del").first).to_have_text("Before")
    expect(page.locator("#metadata ins")).to_have_text(["A new title"])
    expect(page.get_by_text("[icon-removed]")).to_be_visible()


def test_side_by_side(page, review):
    page.goto(review)
    assert is_near(color_at(page.locator(".before")), RED) and is_near(color_at(page.locator(".after")), BLUE)


def test_the_slider_moves_by_key_and_by_pointer(page, review):
    page.goto(review)
    choose(page, "Slider")
    sides = page.locator(".sides")
    assert is_near(color_at(sides, 0.3), RED) and is_near(color_at(sides, 0.7), BLUE)
    page.get_by_role("slider").press("End")
    assert is_near(color_at(sides, 0.7), RED)
    sides.click(position={"x": 20, "y": 100})
    assert is_near(color_at(sides, 0.3), BLUE)


def test_the_blend_mixes_both(page, review):
    page.goto(review + "?mode=blend")
    assert is_near(color_at(page.locator(".sides")), (100, 0, 100))


def test_the_difference_marks_changed_pixels_even_slight_ones(page, review):
    page.goto(review + "?mode=difference")
    colors = [color_at(page.locator(".sides"), 0.5, down) for down in (0.12, 0.5, 0.88)]
    assert [is_near(color, MARKED) for color in colors] == [False, True, True]


@pytest.mark.usefixtures("any_screen")
def test_accessible(page, review):
    page.goto(review)
    for mode in ("Side by side", "Slider", "Difference"):
        choose(page, mode)
        assert_accessible(page)
