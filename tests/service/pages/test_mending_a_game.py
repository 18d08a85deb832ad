"""Rulings, corrections and stakes in games that are played to an end. The figures are from the rules."""

from playwright.sync_api import expect

from tests.support.pages import dialog, press, region, shows_totals, visit
from tests.support.recorder import Recorder
from tests.support.tarot import act

FOUR = "Ann Ben Cy Dee"


def took(taker, points):
    return act("result", taker=taker, points=points)


def test_a_ruling_sets_one_score_for_each_team(phone, club):
    at = Recorder(phone, club, table := club.table("belote", FOUR, took("Ann", 90)))
    page = phone(club.owner, f"{table}/audit/1")
    expect(region(page, "Your ruling").get_by_role("button", name="Void the hand")).to_be_visible()
    expect(page.get_by_text("the cards")).to_have_count(0)
    press(page, "Set the scores by hand")
    page.get_by_label("Ann & Cy", exact=True).fill("100")
    page.get_by_label("Ben & Dee", exact=True).fill("62")
    press(page, "Use this")
    page.get_by_label("Reason").fill("The last trick")
    press(page, "Make the ruling")
    shows_totals(at.page, 100, 62)


def test_a_hand_that_can_only_stand_says_how_to_change_it(phone, club):
    table = club.table("belote", FOUR, took("Ann", 81), took("Ben", 100))
    page = phone(club.owner, f"{table}/audit/1")
    visit(page, "To change its scores, correct the hand first.")
    expect(region(page, "As recorded")).to_contain_text("Tap an entry to correct it.")


def test_a_voided_hand_is_not_called_removed(phone, club):
    table = club.table("belote", FOUR, took("Ann", 90))
    club.owner.post(f"{table}/actions", act("ruling", hand=1, decision="void", reason="Misdeal"))
    expect(region(phone(club.viewer, table), "Score sheet")).to_contain_text("Voided")


def test_a_correction_says_who_will_have_won_and_what_will_not_count(phone, club):
    table = club.table("belote", FOUR, took("Ann", 90), took("Ben", 100), rules={"target": 150})
    at = Recorder(phone, club, table, "/hands/1")
    region(at.page, "As recorded").get_by_role("listitem").get_by_role("button").click()
    at.tap("Change it")
    at.type("Takers' points", 150)
    at.tap("Use this")
    expect(at.top).to_contain_text("Ann and Cy will have won. Hand 2 will not count.")


def test_closing_shows_the_stake_that_it_makes_due(phone, club):
    null = act("result", declarer="Ben", game="null", won=True)
    page = phone(club.recorder, club.table("skat", "Ann Ben Cy", null, stake="2") + "/manage")
    page.get_by_role("button", name="Close the table").click()
    money = dialog(page, "Close the table").get_by_role("row", name="Ben").get_by_role("cell")
    expect(money.last).to_have_text("+€4.00")


def test_another_game_does_not_take_over_the_stakes(phone, club):
    table = club.table("belote", FOUR, rate="0.01", stake="2.5")
    page = phone(club.recorder, table.replace("tables", "new"))
    rate, stake = page.get_by_label("for each point or chip"), page.get_by_label("for the game")
    for game, amounts in (("Hearts", ("", "")), ("Belote", ("0.01", "2.5"))):
        page.get_by_role("button", name=game).click()
        expect(rate).to_have_value(amounts[0])
        expect(stake).to_have_value(amounts[1])
