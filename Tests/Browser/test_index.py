"""The index: finding icons, and changing how they are shown."""

import pytest
from apps import SAMPLE, App, Gallery
from looking import assert_accessible, choose
from playwright.sync_api import expect

EVERY_TITLE = ["Standard", "Dune", "<b>Odd</b>", "Récif"]


def titles(page):
    return page.locator(".card:visible h3")


def art(page, name):
    return page.locator(f'.card[data-name="{name}"] .art')


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("RECIF", ["Récif"]),
        ("reef", ["Récif"]),
        ("water warm", ["Récif"]),
        ("sea", ["Récif"]),
        ("studio ost", ["Dune"]),
        ("ｶﾞﾗｽ", ["Dune"]),
        ("カラス", []),
        ("<b>", ["<b>Odd</b>"]),
    ],
)
def test_search(page, gallery, query, found):
    page.goto(gallery.url())
    page.get_by_role("searchbox").fill(query)
    expect(titles(page)).to_have_text(found)
    expect(page.locator("#matches")).to_have_text(f"{len(found)} of 4")


def test_slash_focuses_the_search_and_escape_clears_it(page, gallery):
    page.goto(gallery.url())
    page.keyboard.type("/dune")
    expect(titles(page)).to_have_text(["Dune"])
    page.keyboard.press("Escape")
    expect(titles(page)).to_have_text(EVERY_TITLE)
    assert page.url == gallery.url()


def test_the_empty_state_clears_every_filter(page, gallery):
    page.goto(gallery.url(query="?tier=Free&group=Sea"))
    expect(page.get_by_text("No icon matches")).to_be_visible()
    page.get_by_role("button", name="Show all icons").click()
    expect(titles(page)).to_have_text(EVERY_TITLE)


def test_filters_survive_a_reload_and_a_visit_to_an_icon(page, gallery):
    page.goto(gallery.url())
    choose(page, "Plus")
    page.get_by_role("combobox", name="Group").select_option("Sea")
    page.reload()
    expect(titles(page)).to_have_text(["Récif"])
    page.get_by_role("link", name="Récif").click()
    page.get_by_role("link", name="All icons").click()
    expect(titles(page)).to_have_text(["Récif"])


def test_nonsense_in_the_url_is_ignored(page, gallery):
    page.goto(
        gallery.url(
            query="?tier=Gold&group=Sky&appearance=sepia&look=constructor&vision=x&tint=url(x)&size=huge&pick=Nobody"
        )
    )
    expect(titles(page)).to_have_text(EVERY_TITLE)
    expect(page.get_by_role("radio", name="Default")).to_be_checked()
    expect(page.locator("#tray")).to_be_hidden()


def test_each_size_is_larger_than_the_last(page, sample):
    page.goto(sample.url())
    widths = []
    for size in "1234":
        page.get_by_role("slider", name="Icon size").fill(size)
        widths.append(art(page, "AppIcon").bounding_box()["width"])
    assert widths == sorted(set(widths))


def test_findings_lead_to_their_icon(page, gallery):
    page.goto(gallery.url())
    page.locator("summary").first.click()
    page.locator(".findings").get_by_role("link", name="Odd").click()
    expect(page.get_by_text("[duplicate-artwork]")).to_be_visible()


def test_print_is_a_contact_sheet(page, sample):
    page.emulate_media(media="print", color_scheme="dark")
    page.goto(sample.url())
    expect(page.locator("input:visible, button:visible, nav:visible")).to_have_count(0)
    expect(page.locator(".card .name:visible")).to_have_count(len(sample.icons))
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_without_scripts_there_are_links_and_no_dead_controls(browser, gallery):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        for url in (gallery.url("setup.html"), gallery.page_url("AppIcon"), gallery.url()):
            page.goto(url)
            expect(page.locator("input:visible, button:visible, select:visible")).to_have_count(0)
        page.get_by_role("link", name="Récif").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Récif")


@pytest.mark.parametrize(
    ("locale", "language", "search"), [("ja", "ja", "アイコンを検索"), ("zh-CN", "zh-Hans", "搜索图标")]
)
def test_other_languages(page, tmp_path, locale, language, search):
    page.set_viewport_size({"width": 320, "height": 800})
    page.goto(Gallery(SAMPLE, tmp_path / "gallery", "--locale", locale).url())
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.get_by_role("searchbox", name=search)).to_be_visible()
    assert_accessible(page)


@pytest.mark.usefixtures("any_screen")
@pytest.mark.parametrize(
    "query", ["", "?look=tinted-dark&pick=Reef", "?look=clear-light&vision=grayscale", "?q=nothing"]
)
def test_accessible(page, gallery, query):
    page.goto(gallery.url(query=query))
    page.locator("summary").first.click()
    assert_accessible(page)


@pytest.mark.parametrize("width", [320, 390, 600, 660, 820])
def test_the_search_has_room_to_type_in(page, tmp_path, width):
    app = App(tmp_path / "app")
    app.icon("AppIcon", light="#ff0000", dark="#0000ff")
    app.icon("Reef", light="#00ff00")
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(Gallery(app.folder, tmp_path / "gallery").url())
    page.get_by_role("searchbox").focus()
    assert page.get_by_role("searchbox").bounding_box()["width"] >= 110


def test_a_phones_controls_take_one_line_until_they_are_unfolded(page, gallery):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(gallery.url(query="?look=tinted-light"))
    assert page.locator(".toolbar").bounding_box()["height"] < 60
    page.get_by_title("More options").click()
    choose(page, "Plus")
    page.reload()
    expect(page.get_by_role("radio", name="Plus")).to_be_visible()
    assert_accessible(page)


def test_small_groups_share_a_row(page, gallery):
    page.goto(gallery.url())
    assert art(page, "AppIcon").bounding_box()["y"] == art(page, "Reef").bounding_box()["y"]


def test_a_showcase_shows_the_app_and_no_tools(page, tmp_path):
    app = App(tmp_path / "app")
    app.icon("AppIcon", light="#ffff00")
    app.icon("AppIcon-Reef", light="#00ff00")
    app.describe({"site": {"appName": "Tide", "intro": "Wear the sea.", "appStore": "https://store.example/tide"}})
    showcase = Gallery(app.folder, tmp_path / "gallery", "--public")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        for url in (showcase.url(), showcase.page_url("AppIcon-Reef")):
            page.goto(url)
            expect(page.get_by_role("link", name="Get the app")).to_have_attribute("href", "https://store.example/tide")
            for word in ("AppIcon", "Approve", "No mask"):
                expect(page.locator("body")).not_to_contain_text(word)
            assert_accessible(page)
