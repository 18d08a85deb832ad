"""The cards that are put away before play."""

from collections.abc import Iterator

from events.games.cards import require_count
from events.games.outcome import Finding
from events.games.robot import Offer
from events.games.tarot.actions import Discard
from events.games.tarot.deduction import Knowledge
from events.games.tarot.hand import Hand
from events.games.tarot.pack import HONOURS, IN_SUIT, KINGS, PACK, TRUMP, in_order
from events.languages import message
from events.refusal import Refusal
from events.wording import note

BARRED = KINGS | HONOURS
PLAIN = PACK - BARRED - IN_SUIT[TRUMP]


def require_discardable(hand: Hand, discard: Discard) -> None:
    hand.require_before_play("discard", "auction", "play")
    if not hand.discarder:
        raise Refusal("wrong_phase", message("tarot.nothing_to_discard"))
    if hand.discard:
        raise Refusal("wrong_phase", message("tarot.already_discarded"))
    if discard.player != hand.discarder:
        raise Refusal(
            "out_of_turn", message("tarot.not_the_discarder", due=hand.discarder, player=discard.player)
        )
    require_count(discard.cards, hand.spare, message("tarot.the_discard"))
    Knowledge(hand).require_held(discard.player, discard.cards)


def discard_faults(known: Knowledge) -> Iterator[Finding]:
    player, discard = known.hand.discarder, known.discard()
    if not player:
        return
    if barred := discard & BARRED:
        yield Finding(
            "illegal_discard", player, note("barred_discard", player=player, cards=in_order(barred))
        )
    elif known.hand.keeps_trumps and (trumps := discard - PLAIN) and known.kept(player) & PLAIN:
        detail = note("trump_discarded", player=player, cards=in_order(trumps))
        yield Finding("illegal_discard", player, detail)


def discard_offers(known: Knowledge) -> Iterator[Offer]:
    """Any `count` of `cards` that include all of `required`."""
    hand = known.hand
    if not hand.discarder or hand.discard or hand.begun:
        return
    cards = known.possible(hand.discarder).difference(BARRED, known.kept(hand.discarder))
    if known.room(hand.discarder) < hand.spare:
        cards -= known.unplaced
    required: set[str] = set()
    if hand.keeps_trumps:
        plain = cards & PLAIN
        cards, required = (plain, set()) if len(plain) >= hand.spare else (cards, plain)
    if len(cards) >= hand.spare:
        yield {
            "type": "discard",
            "player": hand.discarder,
            "count": hand.spare,
            "cards": list(in_order(cards)),
            "required": list(in_order(required)),
        }
