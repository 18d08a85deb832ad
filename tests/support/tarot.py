"""Short ways to write tarot records. Ann deals first, so Ben speaks first."""

from events.wire.documents import encoded, parsed
from tests.support.records import timeline

FOUR = "Ann Ben Cy Dee"
FIVE = "Ann Ben Cy Dee Eve"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "C", "Q", "K")


def suit(letter):
    return [rank + letter for rank in RANKS]


def trumps(first, last):
    return [f"T{number}" for number in range(first, last + 1)]


PACK = [*suit("S"), *suit("H"), *suit("D"), *suit("C"), *trumps(1, 21), "FOOL"]


def act(kind, player=None, **fields):
    return {"type": kind, **({"player": player} if player else {}), **fields}


def passes(players):
    return [act("pass", player) for player in players.split()]


def tricks(*cards):
    return [act("trick", cards=trick) for trick in cards]


def played_out(count, size, given, spare):
    """`size` tricks: those `given` by number, with each `.` and the other tricks filled from the pack.

    The leader of a filled trick wins it with the best trump left, over cards of the plain suits.
    """
    written = {number: trick.split() for number, trick in given.items()}
    named = {card for trick in written.values() for card in trick} | set(spare.split())
    rest = [card for card in PACK if card not in named]
    assert "FOOL" in named
    for number in range(1, size + 1):
        if number not in written:
            written[number] = [rest.pop(), *"." * (count - 1)]
    # The trumps that are left over go to the first tricks, so that nobody revokes.
    filled = [[rest.pop() if card == "." else card for card in written[number]] for number in sorted(written)]
    assert not rest
    return tricks(*filled)


def faults(report):
    """Of the first hand: rule, player, trick, and the proving card with its trick."""
    return [
        (f["rule"], f["player"], f["trick"], f["proof"] and (f["proof"]["card"], f["proof"]["trick"]))
        for f in report["hands"][0]["findings"]
    ]


def studied(method, game, players, actions, rules=None):
    """What a game's `examine` or `facts` says of the first hand, by name and as JSON."""
    played, names = timeline(game, players, actions, rules)
    table = played.table
    found = getattr(table.game, method)(next(iter(played.hands())).transcript(table.rules))
    return names.render(parsed(encoded(list(found) if method == "facts" else found)))


def made(declarer, points):
    """A plain Overtrumps result, worth `points - 20` from each defender."""
    return act("result", declarer=declarer, scheme="tarocchi", points=points)
