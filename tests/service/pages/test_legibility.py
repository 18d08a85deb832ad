"""Text is measured where the browser has put it: none may spill, overlap, or be cut short."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.api import Club, eventually
from tests.support.pages import by_scores, region
from tests.support.recorder import Recorder
from tests.support.tarot import act

MEASURE = Path(__file__).with_name("text_boxes.js").read_text("utf-8").replace("export default ", "")
NAMES = [
    *("Marie-Claire", "Marie-Claude", "Maximilian", "Jean-Baptiste de la Tour d'Auvergne", "Cy"),
    *("Wolfeschlegelsteinhausenbergerdorff", "Dee", "Bartholomew", "Gus", "Guillaume"),
]
# A phone's width, and the size of its text.
SCREENS = [(360, "100%"), (320, "130%"), (360, "200%")]


@pytest.fixture
def club(admin):
    return Club(admin, players=NAMES)


def illegible(page):
    expect(page.locator("progress")).to_have_count(0)
    faults = []
    for width, size in SCREENS:
        page.set_viewport_size({"width": width, "height": 740})
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        found = page.evaluate(f"() => {{ {MEASURE}; return illegible(); }}")
        faults += [f"{page.url.split('#')[1]} at {width} px and {size}: {fault}" for fault in found]
    return faults


def test_the_measure_finds_each_kind_of_fault(phone, club):
    page = phone(club.viewer, club.table("tally", NAMES[:2], by_scores(**{NAMES[0]: 1032, NAMES[1]: -1032})))
    tile = region(page, "Totals").get_by_role("listitem").first
    for style, fault in (
        ("min-width: 0; max-width: 20px", "“+1,032” in b.score spills"),
        ("margin-right: -100vw; max-width: 100%", "overlaps"),
        ("width: 200vw; max-width: none; flex: none", "wider than the phone"),
    ):
        tile.evaluate("(tile, style) => tile.style.cssText = style", style)
        assert any(fault in found for found in illegible(page)), style


@pytest.mark.parametrize("count", [2, 5, 10])
def test_six_digit_totals_and_long_names_can_be_read(phone, club, count):
    names = NAMES[:count]
    scores = {name: 111_111 * (-1) ** place for place, name in enumerate(names)}
    scores[names[1]] -= sum(scores.values())
    buy_ins = [act("buy_in", name, amount=888_888) for name in names]
    hands = [by_scores(**scores)] * 2
    table = club.table("tally", names, *buy_ins, *hands, rules={"unit": "chips"}, rate="0.05")
    paths = [table, "/"]
    if count == len(NAMES):
        eventually(lambda: club.owner.get(f"{club.path}/stats")["boards"])
        paths += [f"{table}/{part}" for part in ("scores", "hands/1", "settle", "manage")]
        paths += [table.replace("tables", "new"), "/stats"]
    page, faults = phone(club.owner), []
    for path in paths:
        page.goto(f"/#{path}")
        expect(page.get_by_role("main")).to_contain_text(names[1])
        faults += illegible(page)
    assert not faults, "\n".join(faults)


def test_a_garde_contre_at_five_can_be_read_as_it_is_entered_played_and_audited(phone, club):
    at = Recorder(phone, club, club.table("french_tarot", NAMES[:6]))
    at.choose(Declarer="Marie-Claude", Contract="Garde contre", Partner="Alone", Oudlers="2")
    at.type("Points", 59)
    expect(at.page.get_by_role("status", name="The score")).to_contain_text("+1,032")
    faults = illegible(at.page)
    at.tap("Save result")
    expect(region(at.page, "Totals")).to_contain_text("+1,032")

    contract = act("contract", "Cy", contract="prise"), act("call", "Cy", card="KH")
    for actions, prompt in (
        ([act("deal")], "Maximilian to"),
        ([*contract, act("trick", cards="2S 3S 4S 5S 6S")], "Trick 2"),
    ):
        club.owner.post(f"{at.table}/actions", {"actions": actions})
        expect(region(at.page, "This hand")).to_contain_text(prompt)
        faults += illegible(at.page)
    at.page.goto(f"/#{at.table}/audit/2")
    expect(at.top).to_contain_text("Trick 1: Maximilian led")
    faults += illegible(at.page)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("game", "count", "actions"),
    [
        ("speculation", 10, [act("deal", turn_up="5H")]),
        ("abstrac", 2, [act("deal", row=[rank + suit for suit in "SHDC" for rank in ["9", "10", *"JQKA"]])]),
        ("faro", 3, [act("deal"), act("bet", NAMES[1], id="a", on="K", stake=250, copper=True)]),
        ("trente_et_quarante", 3, [act("deal"), act("bet", NAMES[1], id="a", on="rouge", stake=25_000)]),
    ],
)
def test_a_hand_in_play_can_be_read(phone, club, game, count, actions):
    page = phone(club.owner, club.table(game, NAMES[:count], *actions))
    expect(region(page, "This hand")).to_contain_text(NAMES[1])
    faults = illegible(page)
    assert not faults, "\n".join(faults)
