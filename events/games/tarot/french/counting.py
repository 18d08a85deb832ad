"""The result that a hand's cards give."""

from decimal import Decimal

from events.fields import Player
from events.games.cards import FOOL
from events.games.tarot.deduction import Knowledge
from events.games.tarot.french.actions import FrenchResult
from events.games.tarot.french.hand import FrenchHand
from events.games.tarot.french.rules import DOG_TO_THE_DEFENCE, ContractName, Side
from events.games.tarot.pack import HONOURS, PAGAT, POINTS

HALF = Decimal("0.5")


def counted(hand: FrenchHand, contract: ContractName) -> FrenchResult:
    attackers = hand.attackers()

    def side(player: Player | None) -> Side:
        return "attack" if player in attackers else "defence"

    pile = {card for trick in hand.tricks if trick.winner in attackers for card in trick.cards}
    if contract != DOG_TO_THE_DEFENCE:
        known = Knowledge(hand)
        pile |= known.discard() if hand.discarder else known.dog()

    # Before the last trick, the Fool goes back to its side, which owes half a point for it.
    owed = Decimal(0)
    fool_player = hand.fool_player()
    if fool_player and (fool_player in attackers) != (FOOL in pile):
        pile ^= {FOOL}
        owed = HALF if FOOL in pile else -HALF

    *_, last_but_one, last = hand.tricks
    at_the_end = (last_but_one, last) if last.player_of(FOOL) == last.winner else (last,)
    winners = {side(trick.winner) for trick in hand.tricks}
    return FrenchResult(
        points=sum(POINTS[card] - HALF for card in pile) - owed,
        oudlers=len(pile & HONOURS),
        petit_au_bout=next((side(trick.winner) for trick in at_the_end if PAGAT in trick.cards), None),
        slam=winners.pop() if len(winners) == 1 else None,
        slam_announced=hand.slam_announced or bool(hand.result and hand.result.slam_announced),
        handfuls=hand.handfuls,
        miseres=hand.result.miseres if hand.result else (),
    )
