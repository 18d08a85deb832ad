"""A real Chromium on the live service. A console error, CSP violation or word out of place fails the test."""

import re
from functools import cache, partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.pages import find_chromium
from tests.support.phones import Phones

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


@pytest.fixture(scope="package")
def phones_at(chromium):
    """By address, since some modules have a `live` of their own."""
    return cache(partial(Phones, chromium))


@pytest.fixture
def phones(phones_at, live):
    return phones_at(live.url)


@pytest.fixture
def phone(phones):
    """`phone(club.recorder, table)` is a blank phone, signed in with that client's token, at that path."""

    def open_phone(client=None, path="/", **options):
        page = phones.lend(**options)
        page.goto(f"/#token={client.token}&to={path}" if client else "/")
        # The app starts once it has its words, which may be after the page has loaded.
        expect(page).not_to_have_url(re.compile("#token="))
        return page

    yield open_phone
    assert not phones.collect()
