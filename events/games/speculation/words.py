"""Speculation in plain words."""

from typing import Any

from events.games.actions import Action
from events.games.cards import suit_name, suit_of
from events.games.outcome import Outcome
from events.games.speculation.hand import Hand
from events.games.speculation.rules import Bargain, Haggle, Purchase, Spare, SpeculationDeal, Turn
from events.languages import Message, message, one_after_another
from events.ledger.transfers import POT
from events.wording import Phrases

PHRASES: Phrases = {
    "face_down_bought": lambda buyer, seller, cards: message(
        "speculation.face_down_bought", buyer=buyer, seller=seller, goods=_face_down(cards)
    ),
    "purchase_weighed": lambda **facts: message("speculation.purchase_weighed", **_in_words(**facts)),
}


def narrate(hand: Hand, action: Action, outcome: Outcome) -> Message:
    sentences = [_what_was_done(hand, action)]
    for transfer in outcome.transfers:
        if transfer.reason.code == "fine":
            sentences.append(
                message("speculation.fine_added", chips=message("count.chips", count=transfer.amount))
            )
        elif transfer.source == POT:
            sentences.append(message("speculation.pot_taken", player=transfer.target, count=transfer.amount))
    return one_after_another(sentences)


def terms(bargain: Bargain) -> dict[str, Any]:
    """Its `goods` are a card, or a number of cards face down."""
    goods = bargain.face_down or bargain.card
    return {"buyer": bargain.buyer, "seller": bargain.seller, "goods": goods, "price": bargain.price}


def _in_words(goods: int | str, price: int, **facts: Any) -> dict[str, Any]:
    sold = _face_down(goods) if isinstance(goods, int) else goods
    return facts | {"goods": sold, "price": message("count.chips", count=price)}


def _face_down(cards: int) -> Message:
    return message("speculation.face_down", count=cards)


def _what_was_done(hand: Hand, action: Action) -> Message:
    match action:
        case SpeculationDeal(turn_up=card):
            return message(
                "speculation.turns_up", player=hand.players[-1], card=card, suit=suit_name(suit_of(card))
            )
        case Turn(player=player, card=card) if hand.is_beaten_by(card):
            return message("speculation.turns_best", player=player, card=card)
        case Turn(player=player, card=card):
            return message("speculation.turns", player=player, card=card)
        case Purchase():
            return message("speculation.buys", **_in_words(**terms(action)))
        case Haggle():
            return message("speculation.offers", **_in_words(**terms(action)))
        case Spare(cards=cards) if any(map(hand.is_beaten_by, cards)):
            return message("speculation.spare_wins", cards=cards, best=hand.best)
        case Spare(cards=cards):
            return message("speculation.spare_shown", cards=cards)
    return message("games.scores_written")
