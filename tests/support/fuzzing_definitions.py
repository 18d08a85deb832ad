"""Feeds spoilt definitions and random formulas to the reader, in a process with little time and memory.

python -m tests.support.fuzzing_definitions SEED ROUNDS
"""

import json
import re
import resource
import sys
from collections import Counter
from random import Random

from events.games.defined.examples import check_examples
from events.games.defined.library import READY_MADE, defined
from events.games.registry import GAMES
from events.refusal import Refusal
from events.table.opening import open_table
from events.table.simulation import simulated_hand
from events.table.timeline import Timeline
from events.wire.documents import encoded
from events.wire.reports import report
from events.wire.views import table_state
from service.api.games import game_view

MEMORY = 2**29
SECONDS_A_ROUND = 0.1

ODD = (
    *"{}[]():,\"'#&*!|>-?%@`\\\t\n\r\0\x85\ud800\ufeff",
    *("", "0", "-1", "16", "1000000000", "9" * 5_000, "1e9", "²", "٣", "é", "null", "yes", "\n  ", "\n---\n"),
    *("if", "else", "not", "in", "is", "lambda", "for", "await", "yield", "**", "__class__", "otherwise"),
    *("player", "side", "total", "score", "winner", "given", "dealer", "players", "0 to 9 each", "table"),
    *(
        "&a [*a, *a]",
        "!!python/object:os.system",
        "<<",
        "{0.__class__}",
        "{n:>999999999}",
        '"\\0"',
        "{}",
        "[]",
    ),
    *(
        "(" * 240,
        "[" * 5_000,
        "{a: " * 3_000,
        "- " * 3_000,
        "-" * 450,
        "not " * 110,
        "1+" * 240,
        "a" * 19_000,
    ),
)
NUMBERS = ("bids", "tricks", "bags", "total", "players", "hand_number", "0", "1", "7", "999999", "blind")
FORMS = (
    *(f"(# {sign} #)" for sign in "+-*/%"),
    *(f"{name}(# + bids)" for name in ("sum", "max", "min", "ours", "theirs")),
    *("round(#)", "round_up(#)", "abs(#)", "max(#, #)", "-#", "(#)[dealer]", "(# if # > # else #)"),
    *("(# if any(bids > #))", "(# <= # < #)", "(# in (#, #))", "(blind and # = #)"),
)


def spoilt(chance):
    texts = [GAMES[name].definition for name in chance.sample(READY_MADE, 2)]
    pattern = chance.choice([r"\w+|\W", r"\w+|\W", r".*\n", r"[^:\n]+|[:\n]"])
    pieces, others = (re.findall(pattern, text) for text in texts)
    for _ in range(chance.choice([1, 1, 2, 5])):
        place, new = chance.randrange(len(pieces)), chance.choice(chance.choice([ODD, pieces, others]))
        pieces[place : place + chance.randint(0, 1)] = [new]
    return "".join(pieces)


def formula(chance, depth):
    if not depth or chance.random() < 0.15:
        return chance.choice(NUMBERS)
    return re.sub("#", lambda _: formula(chance, depth - 1), chance.choice(FORMS))


def with_a_random_formula(chance):
    return GAMES["spades"].definition.replace("Bags: new_bags", f"Bags: round({formula(chance, 4)})")


def tried(text, chance):
    """How far it got. Anything but a refusal is a fault."""
    try:
        game = defined(text)
    except Refusal as refusal:
        assert refusal.code == "invalid_definition"
        assert 1 <= refusal.extra["line"] <= len(text.splitlines()) + 1
        return "refused"
    players = tuple(f"pl_{seat:016x}" for seat in range(game.defined.hand_sizes[-1]))
    timeline = Timeline.opening(open_table(game, players))
    for _ in range(2):
        for action in simulated_hand(timeline, chance):
            timeline.record(action)
    shown = encoded([game_view(game), table_state(timeline.table), report(timeline.table, timeline.hands())])
    assert all(type(amount) is int for amount in timeline.table.balances.values()), shown
    try:
        check_examples(game)
    except Refusal as refusal:
        assert refusal.code == "invalid_definition"
        return "played"
    return "saved"


def main(seed, rounds):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (5 + int(rounds * SECONDS_A_ROUND),) * 2)
    chance, outcomes = Random(seed), Counter()
    for _ in range(rounds):
        text = chance.choice([spoilt, spoilt, spoilt, with_a_random_formula])(chance)
        try:
            outcomes[tried(text, chance)] += 1
        except BaseException as fault:
            fault.add_note(ascii(text))
            raise
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
