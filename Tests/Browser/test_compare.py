"""Picking icons on the index, and comparing them."""

import re

import pytest
from looking import assert_accessible, choose, color_at, is_near
from playwright.sync_api import expect


def test_picked_icons_stand_side_by_side_and_on_three_wallpapers(page, gallery):
    page.goto(gallery.url())
    for title in ("Récif", "<b>Odd</b>"):
        page.get_by_role("checkbox", name=f"Compare {title}").check()
    expect(page.get_by_text("2 picked")).to_be_visible()
    page.locator("#tray").get_by_role("button", name="Compare").click()
    page.reload()
    expect(page.locator(".lineup li")).to_have_text([re.compile(r"^Récif\d KB"), re.compile("^<b>Odd</b>")])
    expect(page.locator(".screen .app:not([aria-hidden])")).to_have_text(["Récif", "<b>Odd</b>"] * 3)
    expect(page.locator(".screen .neighbor")).to_have_count(6 * 3)
    assert page.locator(".screen .art").first.bounding_box()["width"] == 60


def test_with_nothing_picked_the_home_screens_show_what_is_in_view(page, gallery):
    page.goto(gallery.url(query="?tier=Free"))
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".screen").first.locator(".app:not([aria-hidden])")).to_have_text(["Standard", "Dune"])


def test_the_look_changes_inside_and_stays_after_escape(page, gallery):
    page.goto(gallery.url(query="?pick=AppIcon&view=compare"))
    choose(page.get_by_role("dialog"), "Dark")
    assert is_near(color_at(page.locator(".lineup .art")), (0, 0, 255))
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "view=" not in url)
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("radio", name="Dark", exact=True)).to_be_checked()


def test_clearing_the_picks(page, gallery):
    page.goto(gallery.url(query="?pick=Reef&pick=Dune"))
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)
    page.get_by_role("button", name="Clear").click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)


@pytest.mark.usefixtures("any_screen")
def test_accessible(page, gallery):
    page.goto(gallery.url(query="?pick=AppIcon&pick=Reef&view=compare&look=clear-dark"))
    assert_accessible(page)
