"""Speculation in plain words."""

from events.games.actions import Action
from events.games.cards import SUIT_NAMES, suit_of
from events.games.outcome import Outcome
from events.games.speculation.hand import Hand
from events.games.speculation.rules import Bargain, Haggle, Purchase, Spare, SpeculationDeal, Turn
from events.languages import Words, message, one_after_another
from events.ledger.transfers import POT
from events.wording import Phrases, counted, listed

PHRASES: Phrases = {
    "ante": "Ante",
    "antes": "Antes of {players} players",
    "pot_brought_forward": "Left in the pot by the last hand",
    "fine": "{player} is fined for turning {card}",
    "trump_bought": "{buyer} buys {card} from {seller}",
    "face_down_bought": lambda buyer, seller, cards: (
        f"{buyer} buys {counted(cards, 'card')} face down from {seller}"
    ),
    "pot_won": "{player} takes the pot with {card}",
    "spare_hand_wins": "The spare hand's {card} beats {best}, so the pot is carried to the next deal",
    "turned_out_of_turn": "It is {due}'s turn, so {player} may not turn {card}.",
}


def narrate(hand: Hand, action: Action, outcome: Outcome) -> str:
    sentences: list[Words] = [_what_was_done(hand, action)]
    for transfer in outcome.transfers:
        if transfer.reason.code == "fine":
            sentences.append(
                message("speculation.fine_added", chips=message("count.chips", count=transfer.amount))
            )
        elif transfer.source == POT:
            sentences.append(message("speculation.pot_taken", player=transfer.target, count=transfer.amount))
    return str(one_after_another(sentences))


def terms(bargain: Bargain) -> str:
    """`9H from Ann for 3 chips`."""
    goods = f"{counted(bargain.face_down, 'card')} face down" if bargain.face_down else bargain.card
    return f"{goods} from {bargain.seller} for {counted(bargain.price, 'chip')}"


def _what_was_done(hand: Hand, action: Action) -> str:
    match action:
        case SpeculationDeal(turn_up=card):
            return f"{hand.players[-1]} turns up {card}, so {SUIT_NAMES[suit_of(card)]} are trumps."
        case Turn(player=player, card=card):
            return f"{player} turns {card}{', now the best trump' if hand.is_beaten_by(card) else ''}."
        case Purchase():
            return f"{action.buyer} buys {terms(action)}."
        case Haggle():
            return f"{action.buyer} offers to buy {terms(action)}."
        case Spare(cards=cards) if any(map(hand.is_beaten_by, cards)):
            return f"The spare hand is {listed(cards)}. It beats {hand.best}, so the pot is carried over."
        case Spare(cards=cards):
            return f"The spare hand is {listed(cards)}."
    return "The scores were written down."
