"""The actions of Faro, Basset and Stuss. Suits do not matter, so a card is kept as its rank."""

from typing import Annotated

from msgspec import Meta

from events.fields import reads
from events.games.actions import Action
from events.games.banking.actions import Bet, BetId
from events.games.cards import (
    A_LIST_OR_A_STRING,
    FOOL,
    JOKER,
    RANK_SPELLINGS,
    RANKS,
    STANDARD_PACK,
    rank_of,
    read_card,
    require_in_pack,
    spelling,
    split_cards,
)
from events.languages import message
from events.refusal import Refusal

HIGH_CARD = "high_card"
CALL = "call"
PARITIES = {"odd": RANKS[0::2], "even": RANKS[1::2]}
NAMED_BETS = (*PARITIES, HIGH_CARD, CALL)


def read_rank(sent: object) -> str:
    if not isinstance(sent, str):
        raise ValueError(message("faro.must_be_a_rank"))
    if (rank := RANK_SPELLINGS.get(spelling(sent), "")) in RANKS:
        return rank
    try:
        card = read_card(sent)
    except Refusal:
        raise Refusal("unknown_card", message("faro.no_such_rank", sent=repr(sent[:20]))) from None
    require_in_pack([card], STANDARD_PACK)
    return rank_of(card)


def read_ranks(sent: object) -> tuple[str, ...]:
    return tuple(map(read_rank, split_cards(sent)))


def _is_a_word(sent: str) -> bool:
    """Such as `odd` or `rouge`: a kind of bet, though perhaps one that the game lacks, and not a card."""
    return len(sent) > 2 and sent.replace("_", "").isalpha() and spelling(sent) not in (JOKER, FOOL)


def read_one_rank(sent: object) -> str:
    if not isinstance(sent, str) or _is_a_word(sent) or len(split_cards(sent)) != 1:
        raise ValueError(message("faro.must_be_one_rank"))
    return read_rank(sent)


def read_target(sent: object) -> str | tuple[str, ...]:
    if isinstance(sent, str) and sent.lower() in NAMED_BETS:
        return sent.lower()
    names_ranks = isinstance(sent, list) or (isinstance(sent, str) and not _is_a_word(sent))
    if not names_ranks or not (ranks := tuple(dict.fromkeys(read_ranks(sent)))):
        raise ValueError(message("faro.must_be_a_target"))
    return ranks if len(ranks) > 1 else ranks[0]


_A_RANK = Meta(extra_json_schema={"x-kind": "rank"})
Rank = Annotated[str, reads(read_rank), _A_RANK]
OneRank = Annotated[str, reads(read_one_rank), _A_RANK]
Ranks = Annotated[
    tuple[str, ...], reads(read_ranks, A_LIST_OR_A_STRING), Meta(extra_json_schema={"x-kind": "ranks"})
]
Target = Annotated[str | tuple[str, ...], reads(read_target, A_LIST_OR_A_STRING)]


class Soda(Action, frozen=True, kw_only=True, tag="soda"):
    """Shows the first card of the pack, which settles nothing."""

    example = {"card": "2"}

    card: Rank


class Turn(Action, frozen=True, kw_only=True, tag="turn"):
    """Shows two cards, the bank's and then the punters', and settles the bets that they decide."""

    example = {"cards": ["3", "K"]}

    cards: Ranks


class RankBet(Bet, frozen=True, kw_only=True, tag="bet"):
    """Stakes chips on one rank."""

    example = {"player": "Ben", "stake": 10, "on": "K", "id": "b1"}

    on: OneRank


class FaroBet(Bet, frozen=True, kw_only=True, tag="bet"):
    """Stakes chips on a rank, a list of ranks, odd, even, high_card or a call; `copper` bets negatively."""

    example = {"player": "Ben", "stake": 10, "on": ["Q", "K"], "copper": True, "id": "b1"}

    on: Target
    copper: bool = False
    order: Ranks | None = None


class Ride(Action, frozen=True, kw_only=True, tag="ride"):
    """Stakes again a bet that has just won: stake and winnings, or with `paix` the winnings alone."""

    example = {"bet": "b1", "on": "Q"}

    bet: BetId
    on: OneRank | None = None
    paix: bool = False
