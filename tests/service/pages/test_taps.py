"""Slips of the finger, and what a tap would cost."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.api import eventually
from tests.support.pages import by_scores, press, shows_totals, visit
from tests.support.recorder import Recorder

DEAL = {"type": "deal"}
REFAIT = {"type": "coup", "rouge": "KH 9S 8D 4C", "noir": "QC 10D JS AH"}
IN_PRISON = [DEAL, {"type": "bet", "player": "Ben", "on": "rouge", "stake": 25, "prison": True}, REFAIT]


@pytest.fixture
def phone(phone):
    """What is moving matters to where a second tap lands."""
    return partial(phone, reduced_motion="no-preference")


def touch(at, name, *seconds):
    """A finger on one spot at each of these times, which the events carry however busy the machine is."""
    at.button(name).scroll_into_view_if_needed()
    box, start = at.button(name).bounding_box(), time.time()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = at.page.context.new_cdp_session(at.page)
    for second in seconds:
        for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": start + second}
            screen.send("Input.dispatchTouchEvent", event)


def laid(at, row):
    return at.top.get_by_role("group", name=f"The {row} row").get_by_role("img")


def test_a_double_tap_shows_one_card_and_says_so(phone, club):
    at = Recorder(phone, club, club.table("stuss", "Ann Ben", DEAL))
    touch(at, "King", 0, 0.15)
    expect(at.page.get_by_text("A double tap counts once.")).to_be_visible()
    expect(at.button("King")).to_have_accessible_name("King, 3 left")
    at.button("9").dblclick()
    expect(at.top.get_by_role("heading", name="The bank's card")).to_be_visible()
    touch(at, "Ace", 0, 0.3)

    turns = [{"bank": "K", "punters": "9"}, {"bank": "A", "punters": "A"}]
    eventually(lambda: len(at.api.get(at.table)["hand"]["view"]["turns"]) == 2)
    assert at.api.get(at.table)["hand"]["view"]["turns"] == turns


def test_three_quick_passes_are_three(phone, club):
    at = Recorder(phone, club, club.table("french_tarot", "Ann Ben Cy Dee", DEAL))
    touch(at, "Pass", 0, 0.3, 0.6)
    expect(at.top.get_by_role("heading", name="Ann to speak")).to_be_visible()


def test_a_half_entered_coup_outlives_a_reload_and_undo_goes_back_in_the_order_of_the_taps(phone, club):
    at = Recorder(phone, club, club.table("trente_et_quarante", "Ann Ben", DEAL, REFAIT))
    at.button("2 of spades").dblclick()
    at.cards("3S 4S")
    at.page.reload()
    expect(laid(at, "rouge")).to_have_count(3)
    at.tap("Bet on noir", "5", "Place the bet")
    expect(at.top.get_by_role("group", name="Open bets")).to_be_visible()

    press(at.page, "Undo")
    expect(at.top.get_by_role("group", name="Open bets")).to_be_hidden()
    expect(laid(at, "rouge")).to_have_count(3)
    press(at.page, "Undo")
    expect(laid(at, "rouge")).to_have_count(2)
    expect(at.top.get_by_role("heading", name="Coup 2")).to_be_visible()


def test_a_half_entered_row_outlives_a_reload_and_undo_stops_when_nothing_is_left(phone, club):
    at = Recorder(phone, club, club.table("abstrac", "Ann Ben", by_scores(Ann=3, Ben=1)))
    at.cards("AS 9S")
    at.page.reload()
    press(at.page, "Undo")
    expect(at.top.get_by_text("From the exposed end: 1 of 24")).to_be_visible()
    press(at.page, "Undo")
    shows_totals(at.page, 3, 1)

    press(at.page, "Undo")
    shows_totals(at.page, 0, 0)
    expect(at.page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_held_entry_does_not_stop_the_next_hand_from_being_saved(phone, club):
    at = Recorder(phone, club, club.table("overtrumps"))
    expect(at.button("Save result")).to_be_visible()
    undo = """async (id) => (await import(document.scripts[0].src.replace("start", "data/outbox")))
      .undo({ id, version: 1 })"""
    at.page.evaluate(undo, at.table.split("/")[-1])
    at.choose(Declarer="Ben", Scheme="Tarocchi", Bid_Points="0")
    at.type("Points", 30)
    expect(at.top.get_by_text("It cannot be scored just now")).to_be_visible()
    at.tap("Save result", "Discard it")
    assert at.hand()["scores"]["Ben"] == 30


def test_a_new_declarer_neither_gains_a_partner_nor_is_left_alone_unasked(phone, club):
    at = Recorder(phone, club, club.table("french_tarot", "Ann Ben Cy Dee Eve"))
    chosen = at.top.get_by_role("group", name="Partner").get_by_role("button", pressed=True)
    at.choose(Declarer="Dee", Partner="Alone")
    at.choose(Declarer="Cy")
    expect(chosen).to_have_text("Alone")
    at.choose(Partner="Eve", Declarer="Eve")
    expect(chosen).to_have_count(0)


def test_whatever_takes_a_stake_out_of_prison_says_first_what_that_costs(phone, club):
    at = Recorder(phone, club, club.table("trente_et_quarante", "Ann Ben", *IN_PRISON))
    cost = "Ben loses 12 of the 25 in prison on rouge, and gets 13 back."
    for tab, taps in (
        ("Table", ["Somebody leaves", "Ben"]),
        ("Play", ["Take back: Ben on rouge"]),
        ("Play", ["End the hand"]),
    ):
        at.page.keyboard.press("Escape")
        visit(at.page, tab)
        at.tap(*taps)
        expect(at.page.get_by_role("dialog")).to_contain_text(cost)
    at.tap("End the hand")
    assert at.hand()["scores"] == {"Ann": 12, "Ben": -12}


def test_with_no_connection_the_way_back_leads_to_the_table_and_a_reload_is_warned_against(phone, club):
    page = phone(club.recorder, club.table("tally", "Ann Ben", by_scores(Ann=1, Ben=-1)))
    shows_totals(page, 1, -1)
    page.context.set_offline(True)
    visit(page, "All tables")
    page.get_by_role("link", name="Back to").click()
    shows_totals(page, 1, -1)
    expect(page.get_by_text("Do not reload")).to_be_visible()


def test_a_phone_with_ios_15_records(phone, club):
    contract = {"type": "contract", "player": "Ben", "contract": "garde_sans"}
    at = Recorder(phone, club, club.table("french_tarot", "Ann Ben Cy Dee", DEAL, contract))
    expect(at.button("King of spades")).to_be_visible()
    at.page.add_init_script("""delete AbortSignal.timeout;
      for (const name of ["toSorted", "toSpliced", "toReversed", "with"]) delete Array.prototype[name];""")
    at.page.reload()
    at.cards("2S KS 3S 4S")
    expect(at.top.get_by_role("heading", name="Cy to lead")).to_be_visible()
    eventually(lambda: at.api.get(at.table)["version"] == 7)
