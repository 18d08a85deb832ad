"""Playing records through the pure code, by name and as JSON, as `casekeeper replay` does."""

import json

import pytest

from events.refusal import Refusal
from events.wire.names import Guests
from events.wire.problems import problem
from events.wire.records import replayed
from events.wire.reports import report


def answer(record):
    """The record's report, or its problem."""
    names = Guests()
    try:
        timeline = replayed(json.loads(json.dumps(record)), names.resolve)
    except Refusal as refused:
        return names.render(problem(refused))
    return names.render(report(timeline.table, timeline.hands()))


def record_of(game, players, actions, rules=None):
    players = players.split() if isinstance(players, str) else list(players)
    return {"game": game, "players": players, "rules": rules or {}, "actions": list(actions)}


def replay(game, players, actions, rules=None):
    got = answer(record_of(game, players, actions, rules))
    if "code" in got:
        pytest.fail(f"refused: {got}")
    return got


def refusal(game, players, actions, rules=None):
    got = answer(record_of(game, players, actions, rules))
    if "code" not in got:
        pytest.fail(f"accepted, with balances {got['balances']}")
    return got


def timeline(game, players, actions, rules=None):
    """The timeline and its names, for tests that look inside."""
    names = Guests()
    return replayed(json.loads(json.dumps(record_of(game, players, actions, rules))), names.resolve), names


def state(game, players, actions, rules=None):
    played, names = timeline(game, players, actions, rules)
    table = played.table
    view = table.game.view(table.play) if table.hand else None
    return names.render({"next": table.next, "view": view, "balances": table.player_balances})


def only(expected, got):
    """`got`, cut down to the keys that `expected` has, so that the two can be compared."""
    if isinstance(expected, dict) and isinstance(got, dict) and ("code" in expected or "code" not in got):
        return {key: only(value, got.get(key)) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        if expected and isinstance(expected[0], dict) and "rule" in expected[0]:
            places = [(finding.get("trick"), finding["player"]) for finding in expected]
            if sorted(map(str, places)) == sorted(str((f["trick"], f["player"])) for f in got):
                got = sorted(got, key=lambda finding: places.index((finding["trick"], finding["player"])))
        return [only(*pair) for pair in zip(expected, got, strict=True)]
    return got


def correct(number, *actions, reason="a slip"):
    return {"type": "correct", "reason": reason, "changes": [{"action": number, "with": list(actions)}]}


def scores(**amounts):
    return {"type": "result", "scores": amounts}
