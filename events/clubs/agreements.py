"""Agreeing a score. An agreement is to figures, and stands whenever the table shows those figures."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from events.clubs.log import Agreement, Retraction
from events.clubs.reckoning import Amounts, Current, Played, reckon, summed
from events.fields import Player
from events.table.hand import Hand, players_only
from events.table.state import Table


class Score(NamedTuple):
    """Of a hand or of the closing totals. Only the totals of a table with a rate have `money`."""

    scores: Amounts
    money: Amounts

    def is_same(self, other: "Score", current: Current) -> bool:
        """Somebody who sat down later, or was merged since, makes no difference."""
        return all(_plain(a, current) == _plain(b, current) for a, b in zip(self, other, strict=True))


class Said(NamedTuple):
    event: Agreement | Retraction
    at: datetime


def of_hand(hand: Hand) -> Score | None:
    return None if hand.status == "open" else Score(hand.scores, {})


def of_totals(table: Table, played: Played, decimals: int) -> Score | None:
    if not table.position.closed:
        return None
    reckoning = reckon(played, [], decimals, str)
    return Score(table.player_balances, players_only(reckoning.won) if reckoning.unit == "money" else {})


def agreed(agreement: Agreement) -> Score:
    return Score(agreement.scores, agreement.money)


def latest(
    said: Iterable[Said], current: Current
) -> dict[tuple[Player, int | None], tuple[Agreement, datetime]]:
    """Each player's last word on each hand, and under None on the totals, unless they took it back."""
    last = {(current(event.player), event.hand): (event, at) for event, at in said}
    return {key: (event, at) for key, (event, at) in last.items() if isinstance(event, Agreement)}


def _plain(amounts: Mapping[str, int], current: Current) -> Amounts:
    return {party: amount for party, amount in summed([amounts], current).items() if amount}
