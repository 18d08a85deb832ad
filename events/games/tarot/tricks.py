"""A trick: who takes it, and what each card played to it says about the hand that it came from."""

from collections.abc import Iterable, Iterator, Sequence

from events.fields import Player, Value
from events.games.cards import FOOL, TRUMPS
from events.games.tarot.pack import IN_SUIT, RATIONAL, SUIT, TRUMP, UNKNOWN, Ranking

# A faulty play is charged with the first of these that it is known to break.
DUTIES = ("must_follow_suit", "must_trump", "must_overtrump")

_ABOVE = {trump: frozenset(TRUMPS[height + 1 :]) for height, trump in enumerate(TRUMPS)}


class Trick(Value, frozen=True):
    number: int
    # Everybody, from the leader round. An unfinished trick has fewer cards than players.
    players: tuple[Player, ...]
    cards: tuple[str, ...]
    winner: Player | None = None

    def plays(self) -> Iterator[tuple[Player, str]]:
        return zip(self.players, self.cards, strict=False)

    def player_of(self, card: str) -> Player | None:
        return self.players[self.cards.index(card)] if card in self.cards else None


def suit_led(cards: Sequence[str]) -> str:
    """Empty until a card other than the Fool is down."""
    for card in cards:
        if card != FOOL:
            return SUIT[card]
    return ""


def best(cards: Sequence[str], masters: Iterable[str], ranking: Ranking) -> int:
    """The place of the highest card of the first master suit present, or else of the suit led."""
    for suit in (*masters, suit_led(cards)):
        if contenders := IN_SUIT[suit].intersection(cards):
            return cards.index(max(contenders, key=ranking.__getitem__))
    raise ValueError(f"nothing wins {cards}")


def denials(before: Sequence[str], card: str, overtrumping: bool) -> Iterator[tuple[str, frozenset[str]]]:
    """Playing `card` after `before` claims not to hold certain cards: each duty, with those cards."""
    if card == UNKNOWN or UNKNOWN in before:
        return
    led, suit = suit_led(before), SUIT[card]
    if not led or card == FOOL:
        return
    if suit != led:
        yield "must_follow_suit", IN_SUIT[led]
        if TRUMP not in (suit, led):
            yield "must_trump", IN_SUIT[TRUMP]
    if overtrumping and suit == TRUMP:
        top = max(IN_SUIT[TRUMP].intersection((*before, card)), key=RATIONAL.__getitem__)
        if top != card:
            yield "must_overtrump", _ABOVE[top]


def lawful(before: Sequence[str], card: str, held: set[str], overtrumping: bool) -> bool:
    return not held or all(held.isdisjoint(denied) for _, denied in denials(before, card, overtrumping))
