"""`uv run python -m tests.pictures` plays docs/first-evening.md on a phone, and takes its pictures."""

import re
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from service.local.watchdog import Watchdog
from tests.support.pages import dialog, find_chromium, press, region, shows_totals, visit
from tests.support.recorder import card_name
from tests.support.servers import Live, ScratchPostgres

FOLDER = Path(__file__).parents[1] / "docs" / "images"
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
# Longer than a toast lasts.
SETTLING_MS = 5_000


def picture(page, name, top=None):
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(SETTLING_MS)
    if top:
        region(page, top).evaluate("(part) => scrollBy(0, part.getBoundingClientRect().top - 70)")
    page.screenshot(path=FOLDER / f"{name}.png")


def choose(scope, group, name):
    scope.get_by_role("group", name=group, exact=True).get_by_role(
        "button", name=re.compile(f"^{name}")
    ).first.click()


def enter(page, taker, contract, oudlers, points):
    for group, name in (("Declarer", taker), ("Contract", contract), ("Oudlers", oudlers)):
        choose(page, group, name)
    page.get_by_label("Points", exact=True).fill(points)


def open_a_table(page):
    page.get_by_label("Club name").fill("Friday tarot")
    picture(page, "club")
    press(page, "Start the club")
    page.get_by_role("button", name="French Tarot").click()
    page.get_by_label("New player").fill("Ann, Ben, Cy, Dee")
    page.get_by_label("New player").press("Enter")
    page.get_by_label("for each point or chip").fill("0.05")
    picture(page, "table", top="Players")
    press(page, "Open the table")
    press(page, "Invite others to follow")
    picture(page, "invite")
    page.keyboard.press("Escape")


def play(page):
    enter(page, "Ben", "Garde", "2", "48")
    picture(page, "record")
    press(page, "Save result")
    shows_totals(page, -64, 192, -64, -64)
    picture(page, "working", top="Score sheet")
    enter(page, "Cy", "Prise", "1", "45")
    press(page, "Save result")
    shows_totals(page, -33, 223, -157, -33)

    table = page.url
    page.goto(f"{table}/hands/2")
    region(page, "As recorded").get_by_role("listitem").click()
    press(page, "Change it")
    page.get_by_label("Points", exact=True).fill("54")
    press(page, "Use this")
    page.get_by_label("Reason").fill("54, not 45")
    picture(page, "correct")
    press(page, "Correct")
    shows_totals(page, -92, 164, 20, -92)
    page.goto(table)


def dispute(page):
    page.goto(f"{page.url}/hands/1")
    press(page, "Dispute")
    page.get_by_label("What is wrong?").fill("Ben trumped my King, and later led the nine")
    press(page, "Add the cards that you remember")
    form = dialog(page, "The tricks that people remember")
    for number, leader, cards, then in (
        ("3", "Ann", [card_name("KS"), card_name("T4")], "Another trick"),
        ("9", "Ben", [card_name("9S")], "Add 2 tricks"),
    ):
        form.get_by_role("textbox", name="Trick number").fill(number)
        choose(form, "Led by", leader)
        for name in (*cards, then):
            press(form, name)
    press(page, "Raise the dispute")
    press(page, "Accept")
    expect(page.get_by_text("Fits what is proved")).to_be_visible()
    picture(page, "audit", top="Evidence offered")
    page.get_by_role("button", name="Fits what is proved").click()
    page.get_by_label("Reason").fill("A revoke")
    press(page, "Make the ruling")
    shows_totals(page, 36, -220, 148, 36)


def settle(page):
    visit(page, "Table")
    page.get_by_role("button", name="Close the table").click()
    press(dialog(page, "Close the table"), "Close the table")
    page.keyboard.press("Escape")
    visit(page, "Settle")
    picture(page, "settle")


def main():
    with (
        closing(Watchdog()) as watchdog,
        ScratchPostgres(watchdog) as postgres,
        Live(watchdog, postgres, public_url="http://raspberrypi.local:8000") as live,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(**PHONE, device_scale_factor=1.5, locale="en-IE", reduced_motion="reduce")
        page.goto(f"{live.url}/#token={live.admin_token}")
        for step in (open_a_table, play, dispute, settle):
            step(page)


if __name__ == "__main__":
    main()
