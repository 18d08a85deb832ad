"""A real Chromium on the live service. A console error, CSP violation or word out of place fails the test."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.pages import find_chromium
from tests.support.proofreading import proofreader

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Chromium logs these itself for a refusal or a lost connection, which the pages are there to handle.
HANDLED = (*(f"status of {status}" for status in (401, 403, 409, 412, 422, 503)), "net::ERR_")

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def chromium():
    """The one on PATH, or else the one that `playwright install chromium` fetches."""
    found = find_chromium()
    with sync_playwright() as playwright:
        if not (found or Path(playwright.chromium.executable_path).exists()):
            pytest.skip("no Chromium: put one on PATH, or run `uv run playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=found)
        yield browser
        browser.close()


@pytest.fixture
def phone(chromium, live):
    """`phone(club.recorder, table)` is a new phone, signed in with that client's token, at that path."""
    contexts, errors = [], []

    def note(message):
        # Any other 404 is a wrong address.
        is_removed = (
            "status of 404" in message.text and "/games/" in message.location["url"].partition("/api/")[2]
        )
        if message.type == "error" and not is_removed and not any(text in message.text for text in HANDLED):
            errors.append(f"{message.text} ({message.location['url']})")

    def open_phone(client=None, path="/", written=(), **options):
        options = PHONE | {"locale": "en-GB", "service_workers": "block", "base_url": live.url} | options
        contexts.append(context := chromium.new_context(**options))
        context.add_init_script(proofreader(options["locale"], written))
        context.on("console", note)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        page = context.new_page()
        page.goto(f"/#token={client.token}&to={path}" if client else "/")
        # The app starts once it has its words, which may be after the page has loaded.
        expect(page).not_to_have_url(re.compile("#token="))
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert not errors
