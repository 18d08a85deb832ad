"""French Tarot in plain words."""

from events.fields import Player
from events.games.actions import Action
from events.games.tarot import phrases
from events.games.tarot.french.actions import AnnounceSlam, Call, Dog, FrenchResult, ShowHandful, Terms
from events.games.tarot.pack import SUIT_WORDS
from events.wording import Phrases, counted, listed

PHRASES: Phrases = {
    "trump_discarded": lambda player, cards: (
        f"{player} may not discard {listed(cards, 'or')}: a trump goes only when nothing else can."
    ),
    "called_suit_led": lambda player, card, suit: (
        f"{player} may not lead {card}: the first lead is in {SUIT_WORDS[suit]} only with the called card."
    ),
    "petit_without_oudler": "The {side} was given the petit au bout, but it has no oudler, so not the Petit.",
    "petit_without_trick": "The {side} was given the petit au bout, but it won no trick.",
}

CHECKS = {
    "illegal_discard": "The discard held no King, no oudler, and no trump that could have been kept",
    "false_handful": "Every handful was true",
    "called_suit_led": "The called suit was not led first, unless with the called card",
    **phrases.CHECKS,
    "must_overtrump": "Every trump played beat those before it if it could",
    "false_petit_au_bout": "Any petit au bout went to a side that won a trick and the Petit",
}

TOPICS = {
    "declared_by_contract": "As the declarer, by contract",
    "declared_with": "As the declarer, by partner",
    "declared_alone": "As the declarer, alone against four",
    "called_by": "As the partner, by declarer",
    "handfuls": "Handfuls shown",
}


def told(action: Action) -> str | None:
    """One of the game's own actions."""
    match action:
        case Terms():
            return f"{action.player} {'contracted to play' if action.final else 'bid'} {_name(action)}."
        case Call():
            return f"{action.player} called {action.card}."
        case Dog():
            return f"The dog{', unseen,' if action.unseen else ''} held {listed(action.cards)}."
        case AnnounceSlam():
            return f"{action.player} announced a slam."
        case ShowHandful():
            cards = f": {listed(action.cards)}" if action.cards else ""
            return f"{action.player} showed a {action.size} handful{cards}."
    return None


def summary(contract: Terms, result: FrenchResult, partner: Player | None) -> str:
    side = f"{contract.player}, with {partner}," if partner else contract.player
    taken = f"{float(result.points or 0):g} points and {counted(result.oudlers or 0, 'oudler')}"
    petit = f"; the petit au bout went to the {result.petit_au_bout}" if result.petit_au_bout else ""
    slam = f"; the {result.slam} won every trick" if result.slam else ""
    return f"{side} took {taken} at {_name(contract)}{petit}{slam}."


def _name(terms: Terms) -> str:
    return terms.contract.replace("_", " ")
