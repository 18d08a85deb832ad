"""Poor connections: nothing entered is lost, recorded twice or recorded on a table that has moved on."""

import pytest
from playwright.sync_api import expect

from tests.support.api import eventually
from tests.support.pages import adjust, by_scores, press, shows_totals

API = "**/api/v1/**"


@pytest.fixture
def table(club):
    return club.table("tally", "Ann Ben", by_scores(Ann=1, Ben=-1))


@pytest.fixture
def page(phone, club, table):
    """As on plain http, where there is no service worker and no `randomUUID`."""
    page = phone(club.recorder, f"{table}/manage")
    page.evaluate("() => delete Crypto.prototype.randomUUID")
    shows_totals(page, 1, -1)
    return page


def reasons(club, table):
    slots = club.owner.items(f"{table}/actions")
    return [action["reason"] for slot in slots for action in slot["actions"] if action["type"] == "adjust"]


def test_entries_survive_a_reload_while_offline_and_are_sent_in_order(phone, club, table):
    page = phone(club.recorder, f"{table}/manage", service_workers="allow")
    shows_totals(page, 1, -1)
    eventually(lambda: page.evaluate("() => navigator.serviceWorker.controller !== null"))
    page.context.set_offline(True)
    adjust(page, "first", Ann=10, Ben=-10)
    page.reload()
    adjust(page, "second", Ann=100, Ben=-100)
    expect(page.get_by_text("2 entries kept on this phone")).to_be_visible()
    assert reasons(club, table) == []

    page.context.set_offline(False)
    shows_totals(page, 111, -111)
    assert reasons(club, table) == ["first", "second"]


def test_a_conflict_is_shown_through_a_reload_and_holds_up_what_follows(page, club, table):
    page.context.set_offline(True)
    adjust(page, "mine", Ann=10, Ben=-10)
    adjust(page, "mine too", Ann=100, Ben=-100)
    club.owner.post(f"{table}/actions", by_scores(Ann=1000, Ben=-1000))
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("Somebody else recorded first")
    page.reload()
    shows_totals(page, 1001, -1001)
    assert reasons(club, table) == []

    press(page, "Record mine too")
    shows_totals(page, 1111, -1111)
    assert reasons(club, table) == ["mine", "mine too"]


def test_an_entry_whose_answer_was_lost_is_recorded_once(page, club, table):
    page.route("**/actions", lambda route: (route.fetch(), route.abort()), times=1)
    adjust(page, "once", Ann=10, Ben=-10)
    adjust(page, "next", Ann=100, Ben=-100)
    shows_totals(page, 111, -111)
    assert reasons(club, table) == ["once", "next"]


def test_a_double_tap_undoes_once(page, club, table):
    club.owner.post(f"{table}/actions", by_scores(Ann=10, Ben=-10))
    shows_totals(page, 11, -11)
    page.get_by_role("button", name="Undo").dblclick()
    adjust(page, "afterwards", Ann=100, Ben=-100)
    shows_totals(page, 101, -101)


@pytest.mark.parametrize("arrived", [True, False])
def test_undo_takes_back_an_entry_that_may_or_may_not_have_arrived(page, club, table, arrived):
    page.route(API, lambda route: route.abort())
    if arrived:
        page.route("**/actions", lambda route: (route.fetch(), route.abort()), times=1)
    adjust(page, "a slip", Ann=10, Ben=-10)
    expect(page.get_by_text("1 entry kept on this phone")).to_be_visible()
    press(page, "Undo")
    adjust(page, "meant", Ann=100, Ben=-100)
    page.unroute(API)
    shows_totals(page, 101, -101)
    assert reasons(club, table) == ["meant"]


def test_a_queued_undo_never_takes_back_somebody_elses_action(page, club, table):
    page.context.set_offline(True)
    press(page, "Undo")
    club.owner.post(f"{table}/actions", by_scores(Ann=10, Ben=-10))
    page.context.set_offline(False)

    expect(page.get_by_role("alert")).to_contain_text("Your undo was not sent")
    expect(page.get_by_role("alert").get_by_role("button")).to_have_text(["Discard it"])
    shows_totals(page, 11, -11)


def test_two_tabs_share_one_outbox(page, club, table):
    other = page.context.new_page()
    other.goto(page.url)
    shows_totals(other, 1, -1)
    page.context.set_offline(True)
    adjust(page, "in one tab", Ann=10, Ben=-10)
    expect(other.get_by_text("1 entry kept on this phone")).to_be_visible()
    adjust(other, "in the other", Ann=100, Ben=-100)
    page.context.set_offline(False)

    for tab in (page, other):
        shows_totals(tab, 111, -111)
        expect(tab.get_by_role("alert")).to_have_count(0)
    assert reasons(club, table) == ["in one tab", "in the other"]


def test_a_broken_rule_is_refused_and_can_be_recorded_as_played(phone, club):
    buy_in = {"type": "buy_in", "player": "Ann", "amount": 10}
    table = club.table("tally", "Ann Ben", buy_in, rules={"unit": "chips"})
    page = phone(club.recorder, f"{table}/manage")
    press(page, "Cash out")
    form = page.get_by_role("dialog")
    press(form, "Ann")
    form.get_by_role("textbox", name="Chips").fill("25")
    form.get_by_label("Final count").uncheck()
    press(form, "Cash out")

    expect(page.get_by_role("alert")).to_contain_text("Not recorded")
    press(page, "Record it as played")
    expect(page.get_by_role("row", name="Ann")).to_have_text("Ann1025−15")


def test_a_server_that_cannot_store_says_why_and_the_entry_waits(page, club, table):
    full = {"status": 503, "cause": "disk_full", "detail": "The disk is full. Send the request again."}
    page.route(API, lambda route: route.fulfill(status=503, json=full))
    adjust(page, "kept", Ann=10, Ben=-10)
    expect(page.get_by_text("The disk is full.", exact=True)).to_be_visible()
    page.unroute(API)
    shows_totals(page, 11, -11)
