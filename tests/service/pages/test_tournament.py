"""A whole evening of 22, as its organiser and a scorer have it."""

import re
from collections import Counter
from itertools import combinations

from playwright.sync_api import expect

from tests.service.pages.test_legibility import illegible
from tests.support.api import Club
from tests.support.money import owed
from tests.support.pages import dialog, press, region, visit
from tests.support.recorder import Recorder
from tests.support.tarot import act
from tests.support.tournaments import NAMES, Tournament

LATE, ROUNDS = "Zoé", 5


def signed(amount):
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def seating(page, number, tables):
    expect(page.get_by_role("heading", name=f"Round {number}", exact=True)).to_be_visible()
    expect(page.get_by_role("heading", name=re.compile(r"^Table \d"))).to_have_count(tables)
    return [region(page, f"Table {n + 1}").get_by_role("listitem").all_inner_texts() for n in range(tables)]


def prise(sheet, players, hand, over):
    """By the rules: 25 and the margin from each of three. The dealer of five sits out, and the next takes."""
    dealer, taker, *others = in_turn = players[hand:] + players[:hand]
    for defender in others if len(in_turn) == 5 else [*others, dealer]:
        sheet[defender] -= 25 + over
        sheet[taker] += 25 + over
    return act("result", declarer=taker, contract="prise", oudlers=2, points=41 + over)


def test_an_evening_of_22_with_a_late_arrival_and_a_correction_in_an_earlier_round(phone, admin):
    club = Club(admin, NAMES[:21], currency="EUR")
    page = phone(club.owner)
    visit(page, "New tournament")
    page.get_by_label("Name", exact=True).fill("Friday")
    page.get_by_role("button", name="French Tarot").click()
    press(page, "Everybody")
    press(page, "Open the tournament")
    press(page, "Draw round 1")

    sheets, seated = [Counter() for _ in range(ROUNDS)], []
    for number, sheet in enumerate(sheets, 1):
        seated.append(tables := seating(page, number, 5))
        assert sorted(map(len, tables)) == ([4, 4, 4, 4, 5] if number == 1 else [4, 4, 4, 5, 5])
        links = [
            region(page, f"Table {n}").get_by_role("link").get_attribute("href")[1:] for n in range(1, 6)
        ]
        hands = [
            [prise(sheet, players, hand, (number + 3 * place) * hand % 23) for hand in range(len(players))]
            for place, players in enumerate(tables)
        ]
        if number == 1:
            slip = hands[0].pop(0)
            press(region(page, "Table 1"), "Scorer's code")
            link = dialog(page, "Round 1, table 1").get_by_role("textbox").input_value()
            page.keyboard.press("Escape")
            scorer = phone()
            scorer.goto(f"/#{link.partition('#')[2]}")
            expect(scorer.get_by_role("banner")).to_contain_text(re.compile("Round 1, table 1.*0 of 4 hands"))
            at = Recorder(lambda *_, page=scorer: page, club, links[0])
            at.choose(Declarer=slip["declarer"], Contract="Prise", Oudlers="2")
            at.type("Points", 41)
            at.tap("Save result")
            expect(region(page, "Table 1")).to_contain_text("1 of 4 hands")
        for table, actions in zip(links[:-1], hands, strict=False):
            club.recorder.post(f"{table}/actions", {"actions": actions})
        expect(page.get_by_text("Table 5 is still playing.")).to_be_visible()
        club.recorder.post(f"{links[-1]}/actions", {"actions": hands[-1]})
        expect(page.get_by_text("Every table has finished.")).to_be_visible()
        if number == 1:
            visit(page, "Players")
            press(page, "Somebody arrives")
            dialog(page, "Somebody arrives").get_by_label("New player").fill(LATE)
            press(page, "Enter them")
            expect(region(page, "Here")).to_contain_text("22 players")
            visit(page, "Round")
        if number < ROUNDS:
            press(page, f"Draw round {number + 1}")

    expect(scorer.get_by_text("This round is over.")).to_be_visible()
    met = Counter(frozenset(two) for tables in seated for one in tables for two in combinations(one, 2))
    repeats = sum(met.values()) - len(met)
    expect(page.get_by_text(f"{repeats} meeting" if repeats else "Nobody has met twice.")).to_be_visible()
    assert not illegible(page)
    press(page, "Finish the evening")

    def shows_the_sheets():
        totals = {player: sum(sheet[player] for sheet in sheets) for player in sheets[-1]}
        rows = region(page, "Standings").locator("tbody tr")
        expect(rows.locator("b")).to_have_text([signed(total) for total in sorted(totals.values())[::-1]])
        assert {tuple(row.split()) for row in rows.all_inner_texts()} == {
            (
                str(1 + sum(other > total for other in totals.values())),
                player,
                signed(total),
                *(signed(sheet[player]) if player in sheet else "–" for sheet in sheets),
            )
            for player, total in totals.items()
        }
        assert len(totals) == 22 and LATE not in sheets[0]

    shows_the_sheets()
    assert not illegible(page)

    # The scorer's first hand was made by 30, and not just made.
    taker = slip["declarer"]
    region(page, "Standings").get_by_role("row", name=f" {taker} ").get_by_role("link").first.click()
    visit(page, "Hand 1")
    region(page, "As recorded").get_by_role("listitem").first.click()
    press(page, "Change it")
    page.get_by_role("textbox", name="Points").fill("71")
    press(page, "Use this")
    dialog(page, "Save the correction").get_by_label("Reason").fill("misread")
    press(page, "Correct")
    expect(region(page, "History")).to_contain_text("misread")
    for player in seated[0][0]:
        sheets[0][player] += 90 if player == taker else -30
    visit(page, "Friday")
    visit(page, "Standings")
    shows_the_sheets()


def test_the_organiser_mends_a_draw(phone, admin):
    evening = Tournament(Club(admin, NAMES[:9]), 8, hands=1)
    page = phone(evening.api, evening.path)
    press(page, "Draw round 1")
    one, two = seating(page, 1, 2)
    press(page, "Swap two seats")
    for name in (one[0], two[3]):
        dialog(page, "Swap two seats").get_by_role("button", name=name).click()
    press(page, "Swap them")
    expect(region(page, "Table 1").get_by_role("listitem")).to_have_text([two[3], *one[1:]])

    evening.post("arrivals", players=["Ines"])
    press(page, "Draw this round again")
    expect(page.locator(".tiles").get_by_role("listitem")).to_have_count(9)
    press(page, "Draw round 2")
    press(dialog(page, "Tables 1 and 2 are still playing"), "Draw round 2")
    seating(page, 2, 2)
    press(page, "Take back the draw")
    press(page, "Take it back")
    seating(page, 1, 2)
    assert evening.read()["drawn"] == 1


def test_belote_is_entered_by_pairs_and_played_to_its_target(phone, club):
    page = phone(club.recorder, "/new-tournament")
    page.get_by_role("button", name="Belote").click()
    for name in ("Dee", "Ann", "Eve", "Ben"):
        press(page, name)
    press(page, "Open the tournament")
    visit(page, "Players")
    expect(region(page, "Here").locator(".title")).to_have_text(["Dee and Ann", "Eve and Ben"])
    visit(page, "Evening")
    expect(region(page, "The evening")).to_contain_text("No set number")


def test_fees_penalties_and_prizes_are_shown_first_and_can_be_taken_back(phone, admin):
    evening = Tournament(club := Club(admin, currency="EUR"), 4, rounds=1)
    (table,) = evening.draw()
    evening.act(table, act("result", scores={"Ann": 6, "Ben": 2, "Cy": -3, "Dee": -5}))
    evening.post("finish")
    page = phone(club.owner, f"{evening.path}/money")
    press(page, "Charge the entry fee")
    page.get_by_label("Amount in EUR").fill("2,50")
    expect(dialog(page, "Entry fee")).to_contain_text("€2.50 each from 4 players: €10.00 in all.")
    press(page, "Charge it")
    press(page, "Award prizes")
    page.get_by_label("Place 1").fill("7")
    page.get_by_label("Place 2").fill("3")
    press(page, "Continue")
    expect(dialog(page, "Award these prizes?").get_by_role("listitem")).to_have_text(["Ann€7.00", "Ben€3.00"])
    press(page, "Award them")
    expect(region(page, "Prizes")).to_contain_text("Ann€7.00")
    assert owed(club) == {"Ann": 450, "Ben": 50, "Cy": -250, "Dee": -250}

    visit(page, "Standings")
    press(page, "Give a penalty")
    page.get_by_label("Points against").fill("4")
    expect(dialog(page, "Give a penalty")).to_contain_text("Ann goes from 6 to 2.")
    press(page, "Give it")
    visit(page, "Money")
    press(page, "Mend the prizes")
    expect(dialog(page, "Award these prizes?")).to_contain_text("What changesAnn−€2.00Ben+€2.00")
    press(page, "Award them")
    expect(region(page, "Prizes")).to_contain_text("Ann€5.00")
    assert not illegible(page)
    for what, left in (("prizes", "None has been awarded"), ("fees", "None has been charged")):
        press(page, f"Take back the {what}")
        press(page, "Take them back")
        expect(page.get_by_text(left)).to_be_visible()
    assert owed(club) == {}
