"""The six looks and color vision, by the colors that reach the screen."""

import pytest
from apps import App, Gallery, run
from looking import RED_BY_VISION, YELLOW_BY_LOOK, choose, color_at, is_near
from PIL import Image
from playwright.sync_api import expect


def art(page, name):
    return page.locator(f'.card[data-name="{name}"] .art')


@pytest.mark.parametrize(("look", "color"), YELLOW_BY_LOOK.items())
def test_a_look_is_derived_from_light_artwork(page, gallery, look, color):
    page.goto(gallery.url(query=f"?look={look}"))
    assert is_near(color_at(art(page, "Dune")), color)


@pytest.mark.parametrize("look", ["dark", "tinted-light", "tinted-dark"])
def test_a_page_agrees_with_the_pictures_command(page, tmp_path, look):
    app = App(tmp_path / "app")
    app.icon("AppIcon", light="#3c8c50")
    run("pictures", app.folder, "--output", tmp_path / "png", "--look", look, "--size", "64", "--tint", "#ff8000")
    drawn = Image.open(tmp_path / f"png/AppIcon-{look}-64.png").convert("RGB").getpixel((32, 32))
    page.goto(Gallery(app.folder, tmp_path / "gallery").url(query=f"?look={look}&tint=%23ff8000"))
    assert is_near(color_at(art(page, "AppIcon")), drawn)


def test_a_clear_look_keeps_its_tones_and_takes_the_wallpapers_color(page, gallery):
    page.goto(gallery.url(query="?look=clear-dark"))
    assert is_near(color_at(art(page, "AppIcon")), (255, 255, 255))
    red, _, blue = color_at(art(page, "Reef"))
    assert 150 < red < blue - 10


def test_a_derived_look_is_labelled_beside_the_artwork(page, gallery):
    page.goto(gallery.url())
    labels = page.get_by_text("Derived").locator("visible=true")
    expect(labels).to_have_count(0)
    choose(page, "Dark")
    assert is_near(color_at(art(page, "AppIcon")), (0, 0, 255))
    expect(labels).to_have_count(3)
    box = art(page, "Dune").bounding_box()
    assert labels.first.bounding_box()["y"] > box["y"] + box["height"]


def test_the_look_and_the_tint_are_kept_in_the_address(page, gallery):
    page.goto(gallery.url())
    choose(page, "Tinted dark")
    page.get_by_label("Tint color").first.fill("#ff8000")
    assert page.url == gallery.url(query="?look=tinted-dark&tint=%23ff8000")
    page.reload()
    assert is_near(color_at(art(page, "AppIcon")), (219, 92, 0))


def test_a_link_with_an_appearance_finds_its_look(page, gallery):
    page.goto(gallery.url(query="?appearance=tinted"))
    expect(page.get_by_role("radio", name="Tinted dark")).to_be_checked()
    choose(page, "Default")
    assert is_near(color_at(art(page, "AppIcon")), (255, 0, 0))


def test_an_icons_page_shows_the_looks_without_scripts(browser, gallery):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(gallery.page_url("Dune"))
        for look, color in YELLOW_BY_LOOK.items():
            assert is_near(color_at(page.locator(f'.art[data-look="{look}"]')), color), look


@pytest.mark.parametrize(("vision", "color"), RED_BY_VISION.items())
def test_color_vision(page, gallery, vision, color):
    page.goto(gallery.url())
    page.get_by_role("combobox", name="Color vision").select_option(vision)
    assert is_near(color_at(art(page, "AppIcon")), color)
    page.get_by_role("link", name="Standard").click()
    assert is_near(color_at(page.locator(f'figure[data-vision="{vision}"] .art')), color)
    assert is_near(color_at(page.locator('figure[data-vision="typical"] .art')), (255, 0, 0))
