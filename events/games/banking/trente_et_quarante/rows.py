"""The two rows of a coup, and which of the four chances they favour."""

from collections.abc import Iterable, Sequence

from events.games.banking.trente_et_quarante.actions import Chance, Coup, Row
from events.games.cards import RANKS, STANDARD_PACK, rank_of, suit_of
from events.languages import message
from events.refusal import Refusal

TARGET = 31
PIPS = {card: min(RANKS.index(rank_of(card)) + 1, 10) for card in STANDARD_PACK}
COLOURS = {"H": "rouge", "D": "rouge", "S": "noir", "C": "noir"}


def total(cards: Iterable[str]) -> int:
    return sum(map(PIPS.__getitem__, cards))


def is_complete(row: Sequence[str]) -> bool:
    return total(row) >= TARGET


def require_row(name: Row, row: Sequence[str]) -> None:
    if not is_complete(row):
        raise Refusal("wrong_row", message("shoe.row_too_short", row=name, total=total(row), target=TARGET))
    if is_complete(row[:-1]):
        stop = next(end for end in range(len(row)) if is_complete(row[:end]))
        raise Refusal(
            "wrong_row",
            message(
                "shoe.row_too_long", row=name, total=total(row), stop=total(row[:stop]), card=row[stop - 1]
            ),
        )


def winning_chances(coup: Coup, first_row: Row) -> tuple[Chance, ...]:
    """The row nearer to 31, then couleur or inverse. None on a tie."""
    rouge, noir = total(coup.rouge), total(coup.noir)
    if rouge == noir:
        return ()
    row: Row = "rouge" if rouge < noir else "noir"
    first_card = (coup.rouge if first_row == "rouge" else coup.noir)[0]
    return row, "couleur" if COLOURS[suit_of(first_card)] == row else "inverse"


def make_two_rows(cards: Iterable[str]) -> bool:
    """Whether some order of these cards is enough for a coup."""
    pips = [PIPS[card] for card in cards]
    totals = {0}
    for pip in pips:
        totals |= {so_far + pip for so_far in totals}
    return any(TARGET <= first <= sum(pips) - TARGET for first in totals)
