"""What an organiser and a scorer are told before a slip reaches the prizes."""

from playwright.sync_api import expect

from tests.support.api import Client, Club
from tests.support.pages import dialog, press, region, visit
from tests.support.tarot import act
from tests.support.tournaments import Tournament

HAND = act("result", scores={"Ann": 6, "Ben": 2, "Cy": -3, "Dee": -5})


def test_a_dispute_and_an_extra_hand_are_named_before_the_finish_and_the_prizes(phone, club):
    evening = Tournament(club, 4, rounds=1, hands=1)
    (table,) = evening.draw()
    for action in (HAND, HAND, act("dispute", hand=1, claim="Miscounted")):
        evening.act(table, action)
    page = phone(club.owner, f"/tables/{table['id']}")
    expect(page.get_by_role("banner")).to_contain_text("Finished")
    page.goto(f"/#{evening.path}")
    press(page, "Finish the evening")
    asked = dialog(page, "The standings may change")
    expect(asked).to_contain_text(
        "Round 1, table 1 has a disputed hand. Round 1, table 1 has too many hands."
    )
    press(asked, "Finish the evening")
    expect(region(page, "Standings")).to_be_visible()
    visit(page, "Money")
    press(page, "Award prizes")
    page.get_by_label("Place 1").fill("7")
    press(page, "Continue")
    expect(dialog(page, "Award these prizes?")).to_contain_text("has a disputed hand")


def test_prizes_that_a_correction_has_outdated_are_named_at_the_table_and_on_settle(phone, admin):
    evening = Tournament(club := Club(admin, currency="EUR"), 4, rounds=1, hands=1)
    (table,) = evening.draw()
    evening.act(table, HAND)
    evening.post("finish")
    club.owner.post(f"{evening.path}/prizes", {"places": [700]})
    settle, at_table = phone(club.viewer, "/settle"), phone(club.owner, f"/tables/{table['id']}")
    expect(region(settle, "Who pays whom")).to_contain_text("€7.00")
    expect(settle.get_by_text("no longer match")).to_have_count(0)
    swapped = act("result", scores={"Ann": 2, "Ben": 6, "Cy": -3, "Dee": -5})
    correction = act("correct", changes=[{"action": 1, "with": [swapped]}], reason="Swapped")
    club.owner.post(f"/tables/{table['id']}/actions", correction)
    for page in settle, at_table:
        visit(page, "See the prizes")
        expect(region(page, "Prizes")).to_contain_text("These no longer match the standings.")


def test_a_scorers_form_is_folded_once_the_hands_are_played_and_gone_after_the_round(phone, club, live):
    evening = Tournament(club, 4, rounds=2, hands=1)
    (table,) = evening.draw()
    path = f"/tables/{table['id']}"
    page = phone(Client(live.url, evening.api.post(f"{path}/scorers")["token"]), path)
    throw_in = page.get_by_role("button", name="Throw in")
    expect(throw_in).to_be_visible()
    evening.act(table, HAND)
    expect(throw_in).to_be_hidden()
    page.get_by_text("Record an extra hand").click()
    expect(throw_in).to_be_visible()
    (later,) = evening.draw()
    expect(region(page, "This hand")).to_have_count(0)
    page.goto(f"/#/tables/{later['id']}")
    visit(page, "Go to your table")
    expect(page.get_by_text("This round is over.")).to_be_visible()


def test_who_came_outlives_a_reload_but_not_the_opening(phone, club):
    page = phone(club.recorder, "/new-tournament")
    for name in ("Dee", "Ann", "Eve", "Ben"):
        press(page, name)
    page.reload()
    expect(region(page, "Who came")).to_contain_text("4 players")
    press(page, "Open the tournament")
    expect(page.get_by_role("button", name="Draw round 1")).to_be_visible()
    page.goto("/#/new-tournament")
    expect(region(page, "Who came")).to_contain_text("0 players")
