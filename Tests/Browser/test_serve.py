"""The live preview, as a browser meets it."""

import re
import subprocess
from contextlib import contextmanager

import pytest
from apps import BINARY, App, draft
from looking import assert_accessible, color_at, is_near
from playwright.sync_api import expect

PATIENCE = {"timeout": 30_000}


@contextmanager
def serving(folder, port="0"):
    with subprocess.Popen([BINARY, "serve", folder, "--port", port], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://[\d.:]+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def app(tmp_path):
    app = App(tmp_path)
    app.icon("AppIcon", light="#ff0000")
    for number in range(48):
        app.icon(f"Wave{number}", light=f"#00{number:02}ff")
    app.describe({"title": "First"})
    return app


def test_an_edit_and_a_mistake_keep_the_filters_and_the_scroll_position(page, app):
    page.set_viewport_size({"width": 400, "height": 600})
    with serving(app.folder) as url:
        page.goto(url)
        page.get_by_role("searchbox").fill("wave")
        page.evaluate("scrollTo(0, 700)")
        for description, heading in [
            ({"title": "Second"}, "Second"),
            ("{ title: oops", "The gallery cannot be built"),
            ({"title": "Third"}, "Third"),
        ]:
            app.describe(description)
            expect(page.get_by_role("heading", level=1)).to_have_text(heading, **PATIENCE)
            if isinstance(description, str):
                expect(page.get_by_text("icon-gallery.json:1")).to_be_visible()
                assert_accessible(page)
            else:
                expect(page.locator(".card:visible")).to_have_count(48)
                page.wait_for_function("scrollY === 700")


def test_new_artwork_shows(page, app):
    with serving(app.folder) as url:
        page.goto(f"{url}/icons/appicon.html")
        picture = page.locator(".stage img").first
        before = picture.get_attribute("src")
        app.icon("AppIcon", light="#00ff00")
        expect(picture).to_have_attribute("src", re.compile(f"^(?!{re.escape(before)})"), **PATIENCE)
        assert is_near(color_at(picture), (0, 255, 0))


def test_the_page_outlives_the_server(page, app):
    with serving(app.folder) as url:
        page.goto(url)
    page.wait_for_event("requestfailed")
    with serving(app.folder, port=url.rsplit(":", 1)[1]):
        app.describe({"title": "Back again"})
        expect(page.get_by_role("heading", level=1)).to_have_text("Back again", **PATIENCE)


def test_a_saved_draft_shows(page, tmp_path):
    draft(tmp_path / "Kelp.png", "#ff0000")
    with serving(tmp_path) as url:
        page.goto(url)
        draft(tmp_path / "Round 2/Foam.png", "#00ff00")
        expect(page.locator(".card h3")).to_have_text(["Kelp", "Foam"], **PATIENCE)
