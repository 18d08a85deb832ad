"""The pages know enough of the rules to go on with no connection. Random play holds them to the server's."""

import json
import os
import re
from random import Random

import pytest

from events.games.registry import GAMES
from events.table.simulation import simulated_hand
from events.table.timeline import Timeline
from events.wire.documents import encoded
from events.wire.records import read_action
from events.wire.reports import report
from events.wire.views import table_state
from tests.support.evening import Evening
from tests.support.random_play import random_opening

TABLES = 5
EVENINGS = int(os.environ.get("CASEKEEPER_EVENINGS", "2"))

# What the controls go by, of whichever game's view. The pot, which rests on scores, is left out.
ESSENTIALS = """(view) => {
  const bets = (all) => all?.map((bet) => [bet.id, bet.player, bet.stake, bet.on, bet.covers, bet.level]);
  const { turn, tricks, trick, unplayed, best_trump, holder, seats, row, turns_left, shoe, coups } = view;
  return {
    phase: view.phase === "exhausted" ? "coups" : view.phase,
    bets: bets(view.bets), may_ride: bets(view.may_ride), case: view.case,
    unplayed: tricks && unplayed,
    turn, tricks, trick, best_trump, holder, seats, row, turns_left, shoe, coups,
  };
}"""

FOLLOW = f"""async ([game, states, actions]) => {{
  const {{ ahead }} = await import("/app/games/ahead.js");
  const {{ kitFor }} = await import("/app/games/index.js");
  const {{ breach, holding }} = await import("/app/games/tarot/tricks.js");
  const essentials = {ESSENTIALS};
  const seen = (from, to) => {{
    const ctx = {{ game, table: states[from], pending: actions.slice(from, to) }};
    const {{ view, ...hand }} = ahead(ctx, kitFor(game).follower);
    const {{ held, possible }} = view?.trick ? holding(view, view.turn) : {{}};
    const lawful = possible?.filter((card) => !breach(view, held, card, game.name === "french_tarot"));
    return {{ number: hand.number, dealer: hand.dealer, view: view && essentials(view), lawful }};
  }};
  return JSON.stringify(states.map((_, to) => [seen(to, to), seen(Math.max(0, to - 3), to), seen(0, to)]));
}}"""

REWIND = f"""async ([game, table, hands, states]) => {{
  const {{ readRecent }} = await import("/app/data/recent.js");
  const {{ ahead }} = await import("/app/games/ahead.js");
  const {{ kitFor }} = await import("/app/games/index.js");
  const essentials = {ESSENTIALS};
  const recent = await readRecent(table, hands, []);
  const seen = (ctx) => {{
    const {{ dealer, players, next, view }} = ahead({{ game, ...ctx }}, kitFor(game).follower);
    return {{ dealer, players, next, view: view && essentials(view) }};
  }};
  return JSON.stringify(recent.map((_, undos) => [
    seen({{ table, hands, recent, pending: Array(undos + 1).fill({{ type: "undo" }}) }}),
    seen({{ table: states.at(-2 - undos), pending: [] }}),
  ]));
}}"""

EDIT = """async ([game, table, edits]) => {
  const { editAction } = await import("/app/games/index.js");
  const edited = [];
  for (const [hand, numbered] of edits) {
    const answer = editAction({ game, table, canRecord: true }, hand, numbered);
    const submit = document.querySelector("dialog [type=submit]");
    if (submit.disabled) throw new Error(`not ready: ${JSON.stringify(numbered.action)}`);
    submit.click();
    edited.push(...(await answer));
  }
  return edited;
}"""

SPEAK = """async ([actions, games]) => {
  const { spoken } = await import("/app/views/table/spoken.js");
  return actions.map(([name, action]) => spoken([action], games[name]));
}"""


def plain(value):
    return json.loads(encoded(value))


def random_play(game, seed):
    """The timeline of two hands, the table's state before and after each action, and the actions."""
    chance = Random(seed)
    timeline = Timeline.opening(random_opening(game, chance))
    states, actions = [plain(table_state(timeline.table)) | {"hands": 0}], []
    for number in (1, 2):
        for action in simulated_hand(timeline, chance):
            actions.append(plain(timeline.record(action).action))
            states.append(plain(table_state(timeline.table)) | {"hands": number})
    return timeline, states, actions


@pytest.fixture
def games(club):
    return {game["name"]: game for game in club.owner.items("/games")}


def test_queued_actions_lead_to_the_view_and_the_lawful_cards_that_the_server_gives(phone, games):
    page = phone()
    for name, game in GAMES.items():
        for seed in range(TABLES):
            _, states, actions = random_play(game, seed)
            followed = json.loads(page.evaluate(parsing(FOLLOW), json.dumps([games[name], states, actions])))
            for state, (served, *foreseen) in zip(states, followed, strict=True):
                assert foreseen == [served, served], (name, seed)
                offered = [offer["cards"] for offer in state["next"]["actions"] if offer["type"] == "play"]
                assert served.get("lawful") == (offered[0] if offered else None), (name, seed)


def test_queued_undos_lead_back_through_the_views_that_the_server_gave(phone, games):
    page = phone()
    for name, game in GAMES.items():
        timeline, states, actions = random_play(game, seed=0)
        hands = plain(report(timeline.table, timeline.hands()))["hands"]
        table = states[-1] | {"version": len(states)}
        rewound = json.loads(page.evaluate(parsing(REWIND), json.dumps([games[name], table, hands, states])))
        assert len(rewound) == min(len(actions), 100)
        for undos, (foreseen, served) in enumerate(rewound, 1):
            assert foreseen == served, (name, undos)


def test_every_action_can_wait_in_the_outbox_in_words(phone, games):
    tables = [(name, random_play(game, seed)[2]) for name, game in GAMES.items() for seed in range(TABLES)]
    actions = [(name, action) for name, played in tables for action in played]
    said = phone().evaluate(parsing(SPEAK), json.dumps([actions, games]).replace("pl_", "Player "))
    assert len(said) == len(actions)
    code = re.compile(r"undefined|null|NaN|object|–|_|\b([\dAJCQK]+[SHDC]|T\d+|FOOL)\b")
    assert not [one for one in said if code.search(one)]
    # A definition's answers are given under their labels. Anywhere else, that is an action's type.
    untold = [one for one, (name, _) in zip(said, actions, strict=True) if not games[name]["form"]]
    assert not [one for one in untold if re.match(r"(?!Scores)\w+:", one)]


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_each_stored_hand_has_the_people_and_the_figures_that_its_form_showed(phone, club, seed):
    evening = Evening(phone, club, Random(seed))
    for _ in range(4):
        evening.go_through_an_outage()
        evening.check()


@pytest.mark.parametrize("controls", ["its own", "plain"])
def test_a_form_that_is_opened_on_an_action_and_left_alone_changes_nothing(phone, games, controls):
    page = phone()
    if controls == "plain":
        games = {name: view | {"name": "installed", "form": None} for name, view in games.items()}
    for name, game in GAMES.items():
        shapes = set()
        for seed in range(TABLES if controls == "its own" else 1):
            timeline, states, actions = random_play(game, seed)
            hands = plain(report(timeline.table, timeline.hands()))["hands"]
            edits = []
            for hand in hands:
                for numbered in hand["actions"]:
                    if (shape := (numbered["type"], *numbered["action"])) not in shapes:
                        shapes.add(shape)
                        edits.append((hand, numbered))
            named = json.dumps([games[name], states[-1], edits]).replace("pl_", "Player ")
            edited = json.dumps(page.evaluate(parsing(EDIT), named)).replace("Player ", "pl_")
            for (_, numbered), action in zip(edits, json.loads(edited), strict=True):
                actions[numbered["number"] - 1] = action

            again = Timeline.opening(random_opening(game, Random(seed)))
            for action in actions:
                again.record(read_action(game, action, str))
            assert told(plain(report(again.table, again.hands()))["hands"]) == told(hands), (name, seed)


def told(hands):
    return [(hand["scores"], [numbered["text"] for numbered in hand["actions"]]) for hand in hands]


def parsing(script):
    """Playwright hands over one long string far faster than a deep structure."""
    return f"(text) => ({script})(JSON.parse(text))"
