"""An icon's page and the set-up page."""

import pytest
from apps import run
from looking import assert_accessible, choose, color_at, is_near
from playwright.sync_api import expect


def test_the_original_can_be_downloaded(page, gallery):
    page.goto(gallery.page_url("AppIcon"))
    link = page.get_by_role("link", name="Download PNG, Dark")
    expect(link).to_have_attribute("download", "AppIcon-dark.png")
    copy = gallery.folder / "icons" / link.get_attribute("href")
    assert copy.read_bytes() == (gallery.app / "Assets.xcassets/AppIcon.appiconset/dark.png").read_bytes()


def test_real_sizes_follow_the_look(page, gallery):
    page.goto(gallery.page_url("AppIcon"))
    choose(page, "Dark")
    icons = page.locator(".contexts [data-follows]").all()
    assert [icon.bounding_box()["width"] for icon in icons] == [60, 40, 29, 38, 20]
    assert all(is_near(color_at(icon), (0, 0, 255)) for icon in icons)


@pytest.mark.parametrize(("mask", "shown"), [("iOS 26", [0, 0, 1]), ("Earlier", [0, 1, 1]), ("No mask", [1, 1, 1])])
def test_masks(browser, gallery, mask, shown):
    """Along the diagonal, the earlier mask starts at 0.065 of the side and iOS 26's at 0.076."""
    with browser.new_context(device_scale_factor=4) as context:
        page = context.new_page()
        page.goto(gallery.page_url("Reef"))
        choose(page, mask)
        colors = [color_at(page.locator(".stage .art").first, at, at) for at in (0.03, 0.071, 0.1)]
        assert [color[0] < 60 for color in colors] == shown


def test_arrow_keys_walk_the_icons_except_in_a_control(page, gallery):
    page.goto(gallery.page_url("Dune"))
    page.keyboard.press("ArrowLeft")
    page.wait_for_url(gallery.page_url("AppIcon"))
    page.get_by_role("radio", name="iOS 26").press("ArrowRight")
    expect(page.get_by_role("radio", name="Earlier")).to_be_checked()
    page.get_by_role("heading", level=1).click()
    page.keyboard.press("ArrowRight")
    page.wait_for_url(gallery.page_url("Dune", "?mask=18"))


def test_a_look_is_chosen_by_its_tile_and_follows_to_the_next_icon(page, gallery):
    page.goto(gallery.page_url("AppIcon"))
    page.get_by_role("img", name="Standard, Dark").click()
    assert is_near(color_at(page.locator(".stage .art").first), (0, 0, 255))
    page.keyboard.press("ArrowRight")
    page.wait_for_url(gallery.page_url("Dune", "?look=dark"))


def test_layers_show_one_by_one(page, sample):
    name = next(name for name, icon in sample.icons.items() if icon["storage"] == "composer")
    page.goto(sample.page_url(name))
    expect(page.get_by_text("An approximation")).to_be_visible()
    layers = page.locator(".layers img").all()
    assert len(layers) > 1
    for layer in layers:
        layer.scroll_into_view_if_needed()
        assert layer.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


def test_a_highlighted_snippet_is_copied_exactly(page, sample):
    name = list(sample.icons)[1]
    page.goto(sample.page_url(name))
    snippet = page.locator('.snippet[data-kind="uikit"]')
    expect(snippet.locator(".token-string").first).to_have_text(f'"{name}"')
    snippet.get_by_role("button", name="Copy").click()
    expect(snippet.get_by_role("button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == run("snippet", "uikit", sample.app, "--icon", name)


def test_the_guide_has_every_snippet_behind_tabs_that_take_keys(page, sample):
    page.goto(sample.url("setup.html"))
    shown = page.locator(".snippet pre").all_text_contents()
    files = [file for file in (sample.folder / "snippets").iterdir() if file.stem != "expo"]
    assert sorted(shown) == sorted(file.read_text() for file in files)
    page.get_by_role("tab", name="Swift enum").press("ArrowLeft")
    expect(page.get_by_role("tab", name="UIKit")).to_be_focused()
    expect(page.locator("#code .snippet:visible")).to_have_attribute("data-kind", "uikit")


@pytest.mark.usefixtures("any_screen")
def test_accessible(page, sample, gallery):
    by_storage = {icon["storage"]: name for name, icon in sample.icons.items()}
    urls = [sample.page_url(name) for name in by_storage.values()]
    for url in [
        *urls,
        sample.url("setup.html"),
        gallery.page_url("Odd"),
        gallery.page_url("AppIcon", "?look=tinted-light"),
    ]:
        page.goto(url)
        assert_accessible(page)
