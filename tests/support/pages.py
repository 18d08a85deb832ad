"""Reading and working the pages as their users do."""

import os
import shutil

from playwright.sync_api import expect


def find_chromium():
    """The headless shell comes first, since the whole browser builds a window for each phone."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def visit(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def dialog(page, title):
    return page.get_by_role("dialog", name=title)


def region(page, title):
    return page.get_by_role("region", name=title, exact=True)


def shows_totals(page, *totals):
    """In seating order, as the strip under the masthead has them."""
    texts = [f"{total:+,}".replace("-", "−") if total else "0" for total in totals]
    expect(region(page, "Totals").locator("b")).to_have_text(texts)


def by_scores(**scores):
    return {"type": "result", "scores": scores}


def adjust(page, reason, **amounts):
    """From a table's own tab. Every game has it, so the tests of the outbox need no game's panel."""
    page.get_by_role("button", name="Adjust the totals").click()
    form = dialog(page, "Adjust the totals")
    for player, amount in amounts.items():
        form.get_by_role("textbox", name=player, exact=True).fill(str(amount))
    form.get_by_label("Reason").fill(reason)
    press(form, "Adjust")
    expect(form).to_be_hidden()
