"""Games that are definitions, on the phone. The figures are worked out from the rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.service.pages.test_legibility import NAMES, illegible
from tests.support.api import Club, eventually
from tests.support.pages import dialog, press, region, shows_totals, visit
from tests.support.recorder import Recorder


def result(**fields):
    return {"type": "result", **fields}


def preview(at):
    return at.page.get_by_role("status", name="The score").get_by_role("listitem")


def each(at, label, **amounts):
    for player, amount in amounts.items():
        at.type(f"{label}: {player}", amount)


def belote(at, taker, points, save="Save result"):
    at.choose(Taker=taker)
    at.type("Takers' points", points)
    at.tap(save)


def test_a_belote_hand_is_a_tap_and_a_number_and_shows_its_money_first(phone, club):
    at = Recorder(phone, club, club.table("belote", rate="0.01"))
    at.choose(Taker="Ben")
    at.type("Defence's points", 50)
    expect(at.top.get_by_label("Takers' points", exact=True)).to_have_value("112")
    expect(preview(at)).to_have_text(["Ann & Cy +50 −€0.62", "Ben & Dee +112 +€0.62"])
    at.tap("Save result")
    assert at.taps == 2
    shows_totals(at.page, 50, 112)
    sheet = region(at.page, "Score sheet")
    expect(sheet.get_by_role("columnheader")).to_have_text(["Hand", "Ann & Cy", "Ben & Dee"])
    expect(region(at.page, "How hand 1 was scored")).to_contain_text("Card points")

    belote(at, "Ann", 81)
    expect(region(at.page, "Totals")).to_contain_text("First to 1,000Held for the next winners: 81")


def test_a_passed_out_bridge_deal_leaves_the_dealer_and_so_the_vulnerability(phone, club):
    one_down = result(declarer="Ann", level=3, strain="no_trumps", tricks=8)
    table = club.table("bridge", "Ann Ben Cy Dee", one_down)
    page = phone(club.recorder, table)
    press(page, "Throw in")
    form = dialog(page, "Throw the hand in")
    form.get_by_label("Reason", exact=True).fill("Passed out")
    press(form, "Throw in")
    eventually(lambda: len(club.viewer.items(f"{table}/hands")) == 2)
    # Ben deals the second again, so Dee is vulnerable.
    club.recorder.post(f"{table}/actions", result(declarer="Dee", level=4, strain="hearts", tricks=10))
    shows_totals(page, 0, 50 + 620)


def test_what_is_folded_away_is_named_and_an_answer_that_no_longer_applies_is_not_sent(phone, club):
    at = Recorder(phone, club, club.table("belote"))
    at.choose(Taker="Ann")
    at.type("Takers' points", 200)
    expect(at.top).to_contain_text("It must be from 0 to 162.")
    expect(at.button("Save result")).to_be_disabled()
    at.top.get_by_text("Add: Capot · Belote").click()
    at.choose(Capot="By the takers", Belote="Dee")
    at.page.reload()
    expect(at.top.locator("summary").first).to_have_text("Capot: By the takers · Belote: Dee")
    at.tap("Save result")
    shows_totals(at.page, 252, 20)


def test_an_impossible_hand_of_hearts_is_explained_before_it_can_be_saved(phone, club):
    at = Recorder(phone, club, club.table("hearts"))
    each(at, "Points taken", Ann=10, Ben=10, Cy=14)
    expect(at.top).to_contain_text("8 too many")
    each(at, "Points taken", Cy=3)
    at.tap("Fill in Dee")
    expect(at.page.get_by_role("alert")).to_contain_text("Somebody took the Queen")
    expect(at.button("Save result")).to_be_disabled()

    each(at, "Points taken", Ann="", Ben=26, Cy="", Dee="")
    at.tap("Save result")
    shows_totals(at.page, 26, 0, 26, 26)


def test_skat_asks_only_what_applies_and_never_offers_the_dealer_who_sits_out(phone, club):
    at = Recorder(phone, club, club.table("skat"))
    expect(at.top.get_by_role("group", name="Declarer", exact=True).get_by_role("button")).to_have_text(
        ["Ben", "Cy", "Dee"]
    )
    at.choose(Declarer="Cy", Game="Grand", Matadors="1")
    at.choose(Game="Null")
    expect(at.top.get_by_role("group", name="Matadors")).to_have_count(0)
    at.choose(Won="No")
    at.tap("Save result")
    shows_totals(at.page, 0, 0, -46, 0)


def test_a_correction_and_a_forgotten_hand_use_the_same_form_and_carry_through(phone, club):
    hands = result(taker="Ann", points=81), result(taker="Ben", points=100)
    at = Recorder(phone, club, club.table("belote", "Ann Ben Cy Dee", *hands), "/hands/1")
    shows_totals(at.page, 62, 81 + 100 + 81)
    region(at.page, "As recorded").get_by_role("listitem").get_by_role("button").click()
    at.tap("Change it")
    expect(at.top.get_by_label("Takers' points", exact=True)).to_have_value("81")
    at.type("Takers' points", 91)
    at.tap("Use this")
    at.type("Reason", "Miscounted")
    at.tap("Correct")
    shows_totals(at.page, 91 + 62, 71 + 100)
    expect(region(at.page, "History").locator("ins")).to_have_text("Takers' points: 91")

    visit(at.page, "Scores")
    at.tap("Add a forgotten hand", "Before hand 2", "By its result")
    belote(at, "Dee", 40, save="Use this")
    at.type("Reason", "Forgotten")
    at.tap("Correct")
    shows_totals(at.page, 153 + 162, 171)


@pytest.fixture
def nearly_won(club):
    rules = {"target": 200}
    return club.table("belote", "Ann Ben Cy Dee", result(taker="Ann", points=120), rules=rules, stake="5")


def test_the_winning_hand_names_the_winners_and_two_phones_meet_at_one_rematch(phone, club, nearly_won):
    at, other = Recorder(phone, club, nearly_won), Recorder(phone, club, nearly_won)
    at.choose(Taker="Cy")
    at.type("Takers' points", 100)
    expect(at.top).to_contain_text("This hand ends the game.")
    expect(preview(at).first).to_contain_text("+€5.00")
    at.tap("Save result")
    won = region(at.page, "The game is won")
    expect(won).to_contain_text("Ann and Cy win")
    expect(won.get_by_role("listitem")).to_have_text([re.compile(r"(Ben|Dee) pays (Ann|Cy) €5.00.")] * 2)

    press(at.page, "Undo")
    belote(at, "Cy", 101)
    shows_totals(other.page, 221, 103)
    # So that the other phone has not heard of the rematch when it asks for one.
    other.page.route(
        "**/rematch", lambda route: route.continue_() if route.request.method == "POST" else None
    )
    for one in (at, other):
        one.tap("Rematch")
        shows_totals(one.page, 0, 0)
    assert at.page.url == other.page.url
    assert len(club.owner.items(f"{club.path}/tables")) == 2

    viewer = phone(club.viewer, f"{nearly_won}/settle")
    expect(region(viewer, "Why")).to_contain_text("+1 × €5.00 for the game")
    visit(viewer, "Play")
    visit(viewer, "Go to the rematch")
    shows_totals(viewer, 0, 0)
    viewer.goto("/#/")
    expect(viewer.get_by_role("link", name="Ann and Cy won")).to_contain_text("Ann & Cy+221")


def test_players_can_play_on_to_a_higher_target(phone, club, nearly_won):
    club.owner.post(f"{nearly_won}/actions", result(taker="Ann", points=120))
    at = Recorder(phone, club, nearly_won)
    at.tap("Play on")
    at.type("Target", 500)
    at.tap("Continue")
    expect(at.top.get_by_role("group", name="What changes in money")).to_contain_text("−€5.00")
    at.type("Reason", "The night is young")
    at.tap("Correct")
    expect(region(at.page, "Totals")).to_contain_text("First to 500")
    expect(at.button("Save result")).to_be_visible()


def test_hands_entered_with_no_connection_past_the_end_go_into_the_rematch(phone, club, nearly_won):
    at = Recorder(phone, club, nearly_won)
    expect(at.button("Save result")).to_be_visible()
    at.page.context.set_offline(True)
    for taker, points in (("Ann", 100), ("Ben", 90), ("Ben", 110)):
        belote(at, taker, points)
    expect(at.page.locator(".outbox")).to_contain_text("Taker: Ben; Takers' points: 90.")
    at.page.context.set_offline(False)
    expect(at.page.get_by_role("alert")).to_contain_text("The game has been won by Ann and Cy.")
    at.tap("Record in the rematch")
    shows_totals(at.page, 72 + 52, 90 + 110)
    assert club.owner.get(nearly_won)["balances"]["Ann"] == 220


def test_a_table_keeps_its_form_when_its_game_has_gone_and_through_a_reload_with_no_connection(phone, club):
    ours = club.owner.post(f"{club.path}/games", club.owner.get(f"{club.path}/games/belote/copy"))["name"]
    table = club.table(ours)
    club.owner.request("DELETE", f"{club.path}/games/{ours}")
    page = phone(club.recorder, table, service_workers="allow")
    taker = page.get_by_role("group", name="Taker", exact=True)
    expect(taker).to_be_visible()
    eventually(lambda: page.evaluate("() => navigator.serviceWorker.controller !== null"))
    page.context.set_offline(True)
    page.reload()
    expect(taker).to_be_visible()


def test_partners_and_stakes_are_chosen_as_the_table_is_opened(phone, club):
    page = phone(club.recorder, "/new")
    page.get_by_role("button", name="Belote").click()
    for name in ("Ann", "Ben", "Cy", "Dee"):
        press(page.get_by_role("group", name="Players"), name)
    press(page.get_by_role("group", name="With Ann"), "Ben")
    expect(page.get_by_role("list", name="The teams").get_by_role("listitem")).to_have_text(
        ["Ann & Ben", "Cy & Dee"]
    )
    page.get_by_label("Target").fill("501")
    page.get_by_label("EUR for the game").fill("2,50")
    press(page, "Open the table")
    shows_totals(page, 0, 0)
    table = club.owner.get(page.url.split("#")[1])
    assert [team["players"] for team in table["teams"]] == [["Ann", "Ben"], ["Cy", "Dee"]]
    assert (table["target"], float(table["stake"])) == (501, 2.5)

    visit(page, "Table")
    press(page, "Correct the set-up")
    dialog(page, "Correct the set-up").get_by_label("EUR for the game").fill("")
    press(page, "Continue")
    page.get_by_label("Reason").fill("For fun")
    press(page, "Correct")
    expect(region(page, "House rules")).to_contain_text("Not for money")


def test_a_tally_takes_teams_and_a_target_and_one_score_a_team(phone, club):
    page = phone(club.recorder, "/new")
    page.get_by_role("button", name="Tally").click()
    page.get_by_label("New player").fill("Ann, Ben, Cy, Dee, Eve, Fay")
    press(page, "Add")
    expect(page.get_by_text("Fay.")).to_be_visible()
    press(page.get_by_role("group", name="Teams", exact=True), "2")
    page.get_by_label("Target").fill("10")
    press(page, "Open the table")
    page.get_by_label("Ben & Dee & Fay", exact=True).fill("12")
    page.get_by_role("button", name="Fill in Ann & Cy & Eve").click()
    press(page, "Save scores")
    shows_totals(page, -12, 12)
    expect(region(page, "The game is won")).to_contain_text("Ben, Dee and Fay win")


def test_the_picker_is_short_with_the_clubs_own_games_first_and_then_those_that_it_plays(phone, club):
    title = club.owner.post(f"{club.path}/games", club.owner.get(f"{club.path}/games/skat/copy"))["title"]
    club.table("stuss")
    page = phone(club.recorder, "/new")
    chips = page.get_by_role("group", name="Games").locator("button > span")
    expect(chips).to_have_count(9)
    short = chips.all_inner_texts()
    assert (short[:2], short[-2:]) == ([title, "Stuss"], ["Tally", "All games"])
    chips.last.click()
    expect(chips).to_have_count(len(club.owner.items(f"{club.path}/games")))
    assert chips.all_inner_texts()[:8] == short[:8]


def test_the_forms_and_the_teams_can_be_read_with_long_names(phone, admin):
    club = Club(admin, players=NAMES[2:6])
    won = result(taker=NAMES[2], capot="attack")
    paths = [club.table(game, NAMES[2:6], rate="0.05") for game in ("spades", "bridge", "skat")]
    paths.append(club.table("belote", NAMES[2:6], won, rules={"target": 100}, stake="5"))
    page, faults = phone(club.owner), []
    for path in (*paths, paths[0].replace("tables", "new")):
        page.goto(f"/#{path}")
        expect(page.get_by_role("main")).to_contain_text(NAMES[3])
        faults += illegible(page)
    assert not faults, "\n".join(faults)


def test_the_statistics_show_games_won_and_results_by_partner(phone, club, nearly_won):
    club.owner.post(f"{nearly_won}/actions", result(taker="Ben", points=60))
    eventually(lambda: club.viewer.get(f"{club.path}/stats")["freshness"]["current"])
    page = phone(club.viewer, "/stats")
    games, partners = region(page, "Games won"), region(page, "Partners")
    expect(games.get_by_role("row", name="Cy").get_by_role("cell")).to_have_text(["1", "1", "100%"])
    expect(partners.get_by_role("row", name="Ann & Cy").get_by_role("cell")).to_have_text(
        ["1 of 1", "2 of 2", "141"]
    )
    assert not illegible(page)
    visit(games, "Ben")
    expect(region(page, "Standing")).to_contain_text("Games won0 of 1")
    expect(partners.get_by_role("row", name="Dee").get_by_role("cell")).to_have_text(
        ["0 of 1", "0 of 2", "21"]
    )
