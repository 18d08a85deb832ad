"""Whatever is sent, whenever: the table takes it and goes on, or refuses. It never raises anything else."""

import json
from contextlib import suppress
from random import Random

import pytest

from events.games.registry import GAMES
from events.refusal import Refusal
from events.table.concealment import as_seen
from events.table.replay import Replay
from events.table.state import opened
from events.table.timeline import Timeline
from events.table.what_if import rescored
from events.wire.documents import encoded
from events.wire.hand_audits import hand_audit
from events.wire.records import read_action
from events.wire.reports import report
from events.wire.views import table_state
from tests.support.mistakes import aside
from tests.support.random_play import players, random_opening, random_table

ODD = (
    *(None, True, False, 0, -1, 1, 2, 19, 0.5, 10**9, 10**30, 1e308, "", "x", "\0", "\ud800"),
    *("AS", "K", "FOOL", "JOKER", "T21", "KS KS", [], [[]], ["AS"], {}, {"x": 1}),
    *players(3),
)


def altered(sent, others, chance):
    """With one field dropped, made odd, or taken from another action."""
    if isinstance(sent, dict) and sent:
        key = chance.choice(list(sent))
        return chance.choice(
            [
                {name: value for name, value in sent.items() if name != key},
                sent | {key: altered(sent[key], others, chance)},
                sent | {key: altered(sent[key], others, chance)},
                chance.choice(others) | sent,
                sent,
            ]
        )
    if isinstance(sent, list) and sent and chance.random() < 0.7:
        return chance.choice([sent[1:], sent * 2, sent[::-1], [altered(sent[0], others, chance), *sent[1:]]])
    return chance.choice(ODD)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", GAMES)
def test_an_odd_action_is_taken_or_refused(name, seed):
    chance, game = Random(seed), GAMES[name]
    played, actions = random_table(game, chance, hands=3)
    lawful = json.loads(encoded([*actions, *(aside(played, chance, chips=True) for _ in range(8))]))
    kinds = [{"type": kind.kind(), **kind.example} for kind in game.actions]
    timeline, taken = Timeline.opening(played.table.opening), 0

    def resolve(sent):
        return chance.choice(players(4)) if sent not in players(20) else sent

    for action in actions:
        for _ in range(12):
            sent = altered(chance.choice(chance.choice([lawful, kinds])), lawful, chance)
            if chance.random() < 0.2:
                sent = {
                    "type": "evidence",
                    "hand": 1,
                    "actions": [sent, *chance.sample(lawful, 1)][: chance.randint(1, 2)],
                }
            trial = copy_of(timeline)
            with suppress(Refusal):
                trial.record(read_action(game, sent | {"as_played": True}, resolve))
                taken += 1
                read_everything(trial, random_opening(game, chance))
        timeline.record(action)
    assert taken


def copy_of(timeline):
    return Timeline.of(timeline.slots.before(timeline.version), Replay(opened(timeline.table.opening)))


def read_everything(timeline, other_opening):
    try:
        for table in {id(table): table for table in (timeline.table, as_seen(timeline.table))}.values():
            hands = list(timeline.hands())[-2:]
            encoded([table_state(table), report(table, hands), [hand_audit(table, hand) for hand in hands]])
        list(rescored(hands, other_opening))
        for hand in hands:
            if hand.status == "scored":
                list(table.game.facts(hand.transcript(table.rules)))
    except Refusal as refusal:
        pytest.fail(f"what was accepted cannot be read: {refusal}")
