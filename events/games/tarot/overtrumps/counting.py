"""The result that a hand's cards give."""

from collections.abc import Collection

from events.fields import Player
from events.games.cards import FOOL
from events.games.tarot.deduction import Knowledge
from events.games.tarot.overtrumps.actions import OvertrumpsResult, Terms
from events.games.tarot.overtrumps.hand import OvertrumpsHand
from events.games.tarot.overtrumps.rules import Announcement
from events.games.tarot.pack import KINGS, PACK, PAGAT, POINTS
from events.games.tarot.tricks import Trick

KINGS_NEEDED = {"half_kings": 3, "full_kings": 4}
# The trump with which the declarer must win, and the trick.
BIRDS = {"pagat_ultimo": (PAGAT, 19), "owl": ("T2", 18), "cockatoo": ("T3", 17), "marabou": ("T4", 16)}


def worth(pile: Collection[str]) -> int:
    groups, left_over = divmod(len(pile), 3)
    return sum(POINTS[card] for card in pile) - 2 * groups - bool(left_over)


def counted(hand: OvertrumpsHand, contract: Terms) -> OvertrumpsResult:
    won = [trick for trick in hand.tricks if trick.winner == contract.player]
    return OvertrumpsResult(
        points=worth(_pile(hand, contract.player, won)),
        failed=tuple(said for said in contract.announcements if not _made(said, contract.player, won)),
        slam_made=len(won) == hand.size if contract.slam else None,
    )


def _pile(hand: OvertrumpsHand, declarer: Player, won: list[Trick]) -> set[str]:
    pile = {card for trick in won for card in trick.cards}
    if declarer == hand.discarder:
        pile |= Knowledge(hand).discard()
    # Before the last trick, a side that loses the Fool's trick buys it back with an empty card.
    fool_player = hand.fool_player()
    if fool_player and (fool_player == declarer) != (FOOL in pile):
        own_side = pile if fool_player == declarer else PACK - pile
        if empty := next((card for card in own_side if POINTS[card] == 1), None):
            pile ^= {FOOL, empty}
    return pile


def _made(announcement: Announcement, declarer: Player, won: list[Trick]) -> bool:
    if announcement in BIRDS:
        bird, number = BIRDS[announcement]
        return any(trick.number == number and trick.player_of(bird) == declarer for trick in won)
    taken = {card for trick in won for card in trick.cards}
    if announcement in KINGS_NEEDED:
        return len(taken & KINGS) >= KINGS_NEEDED[announcement]
    return PAGAT in taken
