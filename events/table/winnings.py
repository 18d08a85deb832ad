"""What a table's scores come to, in its own points or chips, before any rate."""

from typing import NamedTuple

from events.fields import Player
from events.ledger.transfers import ACCOUNTS, HOUSE, POT, shares
from events.table.hand import players_only
from events.table.state import Table


class Winnings(NamedTuple):
    """Leaving out an open hand. Of the table's own accounts, only those that have a balance."""

    scores: dict[str, int]
    # What each is owed for them. It sums to zero.
    won: dict[str, int]
    # Where hands are settled by their differences: what each has won from each other in them.
    margins: dict[Player, dict[Player, int]]


def winnings(table: Table) -> Winnings:
    """All that is not a margin counts at face value."""
    scores, beside = _with_the_pot_shared(table), table.scored_beside
    sign = -1 if table.game.low_wins(table.rules) else 1
    margins = {
        player: {
            other: sign * (score - beside[other][player]) for other, score in own.items() if other != player
        }
        for player, own in beside.items()
    }
    won = {account: sign * score for account, score in scores.items()}
    for player, own in beside.items():
        won[player] += sum(margins[player].values()) - sign * own[player]
        won[HOUSE] += sign * own[player]
    parties = [party for party in won if won[party] or party not in ACCOUNTS]
    return Winnings(
        {party: scores[party] for party in parties}, {party: won[party] for party in parties}, margins
    )


def games_won(table: Table) -> dict[Player, int]:
    """Once the game is won, each loser pays one winner: this many stakes, for each who contended."""
    if not (winners := table.winners):
        return {}
    losers = [player for side in table.sides for player in side if player not in winners]
    return dict.fromkeys(losers, -1) | shares(len(losers), winners)


def results_by_count(table: Table) -> dict[Player, int] | None:
    """Of a table that has final counts and no hands. The statistics take them for one hand."""
    counted = table.position.chips.counted
    if table.position.last_ending or not counted:
        return None
    results = {p: score for p, score in players_only(table.scored_balances).items() if score or p in counted}
    return results if len(results) > 1 else None


def _with_the_pot_shared(table: Table) -> dict[str, int]:
    """Nobody can pay a pot, so one that is being carried goes back as closing the table would send it."""
    scores = table.scored_balances
    back = shares(scores[POT], table.position.seats.last_dealt_in) if scores[POT] else {}
    return {account: score + back.get(account, 0) for account, score in scores.items()} | {POT: 0}
