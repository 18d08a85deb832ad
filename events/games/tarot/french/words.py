"""French Tarot in plain words."""

from collections.abc import Callable

from events.fields import Player
from events.games.actions import Action
from events.games.cards import suit_name
from events.games.tarot import phrases
from events.games.tarot.french.actions import AnnounceSlam, Call, Dog, FrenchResult, ShowHandful, Terms
from events.games.tarot.phrases import term, title
from events.languages import Message, message, one_after_another
from events.wording import Phrases


def _naming(fact: str, code: str) -> Callable[..., Message]:
    """The phrase for a note one of whose facts is a term's code."""
    return lambda **facts: message(f"french_tarot.note.{code}", **facts | {fact: term(facts[fact])})


def _slam(announced: bool, made: bool) -> Message:
    if not announced:
        return message("french_tarot.slam_unannounced")
    return message("french_tarot.slam_made" if made else "french_tarot.slam_failed")


PHRASES: Phrases = {
    "called_suit_led": lambda suit, **facts: message(
        "french_tarot.called_suit_led", suit=suit_name(suit), **facts
    ),
    "card_points": lambda halves, oudlers, **facts: message(
        "french_tarot.card_points", points=halves / 2, count=oudlers, **facts
    ),
    "contract_points": lambda contract, **facts: message(
        "french_tarot.contract_points", contract=title(contract), **facts
    ),
    "slam": _slam,
    **{code: _naming("size", code) for code in ("handful", "handful_short")},
    **{
        code: _naming("side", code)
        for code in ("petit_au_bout", "petit_without_oudler", "petit_without_trick")
    },
}

CHECKS = {
    "illegal_discard": "The discard held no King, no oudler, and no trump that could have been kept",
    "false_handful": "Every handful was true",
    "called_suit_led": "With five players, the called suit was not led first, unless with the called card",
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


def told(action: Action) -> Message | None:
    """One of the game's own actions."""
    match action:
        case Terms(player=player, contract=contract):
            return message(
                "tarot.story.contracted" if action.final else "tarot.story.bid",
                player=player,
                bid=term(contract),
            )
        case Call():
            return message("french_tarot.story.called", player=action.player, card=action.card)
        case Dog(cards=cards, unseen=unseen):
            return message(
                "french_tarot.story.dog_unseen" if unseen else "french_tarot.story.dog", cards=cards
            )
        case AnnounceSlam():
            return message("french_tarot.story.slam_announced", player=action.player)
        case ShowHandful(player=player, size=size, cards=cards):
            return message(
                "french_tarot.story.handful_cards" if cards else "french_tarot.story.handful",
                player=player,
                size=term(size),
                cards=cards,
            )
    return None


def summary(contract: Terms, result: FrenchResult, partner: Player | None) -> Message:
    taken = message(
        "french_tarot.story.took_with_partner" if partner else "french_tarot.story.took",
        declarer=contract.player,
        partner=partner,
        points=result.points or 0,
        count=result.oudlers or 0,
        contract=term(contract.contract),
    )
    sentences = [taken]
    if result.petit_au_bout:
        sentences.append(message("french_tarot.story.petit_au_bout", side=term(result.petit_au_bout)))
    if result.slam:
        sentences.append(message("french_tarot.story.slam", side=term(result.slam)))
    return one_after_another(sentences)
