"""Review notes, from an icon's page to Markdown."""

import pytest
from apps import Gallery, draft
from looking import assert_accessible
from playwright.sync_api import expect


def review(page, gallery, name, verdict=None, note=""):
    page.goto(gallery.page_url(name))
    if verdict:
        page.get_by_role("button", name=verdict).click()
    page.get_by_role("textbox", name="Note").fill(note)


def copied_review(page, gallery):
    page.goto(gallery.url())
    page.get_by_role("button", name="Copy review").click()
    expect(page.locator("#notes")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_a_review_is_copied_by_verdict_and_stays_text(page, gallery):
    review(page, gallery, "Reef", "Approve")
    review(page, gallery, "Odd", "Ask for changes", "Too *dark*\n\n# 1 [issue]")
    review(page, gallery, "Dune", note="1. Later")
    assert copied_review(page, gallery).split("\n")[1:] == [
        *["", "### Needs changes", "", r"- **\<b\>Odd\</b\>** (`Odd`)" + "\\", r"  Too \*dark\*" + "\\"],
        *[r"  \# 1 \[issue\]", "", "### Approved", "", "- **Récif** (`Reef`)", ""],
        *["### Noted", "", "- **Dune** (`Dune`)\\", r"  1\. Later", ""],
    ]
    expect(page.locator(".card .reviewed")).to_have_text(["Noted", "Needs changes", "Approved"])


def test_a_verdict_survives_a_reload_and_can_be_taken_back(page, gallery):
    review(page, gallery, "Reef", "Approve")
    page.reload()
    page.get_by_role("button", name="Approve", pressed=True).click()
    page.goto(gallery.url())
    expect(page.get_by_role("button", name="Copy review")).to_be_hidden()


def test_arrow_keys_in_a_note_move_the_caret(page, gallery):
    review(page, gallery, "Dune", note="ac")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("b")
    expect(page.get_by_role("textbox", name="Note")).to_have_value("abc")


def test_a_verdict_on_earlier_artwork_says_so(page, tmp_path):
    draft(tmp_path / "drafts/Kelp.png", "#ff0000")
    gallery = Gallery(tmp_path / "drafts", tmp_path / "gallery")
    review(page, gallery, "Kelp", "Approve")
    assert "Redrawn" not in copied_review(page, gallery)
    draft(tmp_path / "drafts/Kelp.png", "#00ff00")
    assert "Redrawn since the review" in copied_review(page, Gallery(tmp_path / "drafts", tmp_path / "gallery"))


def test_starting_over_asks_first(page, gallery):
    review(page, gallery, "Reef", "Approve")
    page.goto(gallery.url())
    page.get_by_role("button", name="Start over").click()
    expect(page.locator(".reviewed")).to_have_count(1)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start over").click()
    expect(page.locator(".reviewed")).to_have_count(0)


def test_a_browser_that_stores_nothing_says_so(page, gallery):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full') }")
    review(page, gallery, "Reef", note="Lovely")
    expect(page.get_by_text("will not store the note")).to_be_visible()


@pytest.mark.usefixtures("any_screen")
def test_accessible(page, gallery):
    for name, verdict in {"Reef": "Approve", "Dune": "Ask for changes"}.items():
        review(page, gallery, name, verdict)
        assert_accessible(page)
    page.goto(gallery.url())
    assert_accessible(page)
