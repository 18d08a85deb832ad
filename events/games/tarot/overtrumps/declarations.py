"""The holdings that a bidder must declare."""

from collections.abc import Iterator

from events.fields import Player
from events.games.cards import SUITS
from events.games.outcome import Finding
from events.games.tarot.deduction import Knowledge
from events.games.tarot.overtrumps.hand import OvertrumpsHand
from events.games.tarot.overtrumps.rules import DECLARATIONS, Declaration
from events.games.tarot.pack import COURTS, HONOURS, IN_SUIT, KINGS, TRUMP
from events.wording import note

_COURTS = [frozenset(rank + suit for rank in COURTS) for suit in SUITS]


def holdings(cards: set[str]) -> tuple[Declaration, ...]:
    courts = [len(cards & court) for court in _COURTS]
    holds = {
        "full_court": 4 in courts,
        "half_court": 3 in courts,
        "full_kings": len(cards & KINGS) == 4,
        "half_kings": len(cards & KINGS) == 3,
        "honours": cards >= HONOURS,
        "abundant_trumps": len(cards & IN_SUIT[TRUMP]) >= 10,
        "long_suit": any(len(cards & IN_SUIT[suit]) >= 8 for suit in SUITS),
    }
    return tuple(declaration for declaration in DECLARATIONS if holds[declaration])


def claims(hand: OvertrumpsHand) -> dict[Player, list[tuple[Declaration, ...]]]:
    """What each player declared with each bid. A `contract` without declarations says nothing."""
    said: dict[Player, list[tuple[Declaration, ...]]] = {}
    for bid in hand.bids():
        if bid.declarations is not None or not bid.final:
            said.setdefault(bid.player, []).append(bid.declarations or ())
    return said


def declaration_faults(hand: OvertrumpsHand, known: Knowledge) -> Iterator[Finding]:
    for player, said in claims(hand).items():
        if not (cards := known.whole(player)):
            continue
        held = holdings(cards)
        if false := tuple(d for d in DECLARATIONS if d not in held and any(d in bid for bid in said)):
            yield Finding("false_declaration", player, note("false_declaration", player=player, false=false))
        # They are due with the first bid, and stand for the later ones. Beside a full court, a half
        # court in another suit may be declared or not: the rules can be read either way.
        excused = (*said[0], "half_court") if "full_court" in held else said[0]
        if missing := tuple(d for d in held if d not in excused):
            detail = note("missing_declaration", player=player, missing=missing)
            yield Finding("missing_declaration", player, detail)
