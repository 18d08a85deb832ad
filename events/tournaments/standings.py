"""Who leads: the tables' balances round by round, with penalties, missed rounds and tie-breaks."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from statistics import mean
from typing import Annotated

from msgspec import Meta, Struct

from events.fields import Player
from events.ledger.transfers import shares
from events.tournaments.log import TieBreak
from events.tournaments.state import Tournament, players_in

# Each table's balances, by its number.
RoundScores = Mapping[int, Mapping[Player, int]]


class Standing(Struct):
    player: Player
    rank: int
    total: Annotated[int, Meta(description="The rounds, the credit and the penalty together.")]
    rounds: Annotated[list[int], Meta(description="The balance at each round's table; 0 without one.")]
    tables: Annotated[list[int | None], Meta(description="The number of that table.")]
    credit: Annotated[int, Meta(description="The average of each missed round, unless scores sum to zero.")]
    penalty: Annotated[int, Meta(description="What the organiser's penalties add to the total.")]
    partner: Player | None


def players_ranked(tournament: Tournament, rounds: Sequence[RoundScores]) -> list[Player]:
    seated = [player for tables in rounds for balances in tables.values() for player in balances]
    penalised = [penalty.player for penalty in tournament.penalties]
    return list(dict.fromkeys((*players_in(tournament.present), *seated, *penalised)))


def standings(
    tournament: Tournament, rounds: Sequence[RoundScores], *, low_wins: bool, zero_sum: bool
) -> list[Standing]:
    """Best first. A pair has one rank."""
    sign = -1 if low_wins else 1
    rows = {
        player: Standing(player, 0, 0, [0] * len(rounds), [None] * len(rounds), 0, 0, None)
        for player in players_ranked(tournament, rounds)
    }
    won = dict.fromkeys(rows, 0)
    for place, tables in enumerate(rounds):
        for number, balances in tables.items():
            for player, balance in balances.items():
                rows[player].rounds[place] += balance
                rows[player].tables[place] = number
            for player in _winners(balances, sign):
                won[player] += 1
        # Where everybody gains, or everybody loses, nothing for a missed round would decide the evening.
        if not zero_sum and (played := [row.rounds[place] for row in rows.values() if row.tables[place]]):
            average = round(Fraction(sum(played), len(played)))
            for row in rows.values():
                row.credit += 0 if row.tables[place] else average
    for penalty in tournament.penalties:
        rows[penalty.player].penalty -= sign * penalty.points
    for row in rows.values():
        row.total = sum(row.rounds) + row.credit + row.penalty
    tie_break = tournament.terms.tie_break
    merits = {p: (sign * row.total, *_tie_break(tie_break, row, sign, won[p])) for p, row in rows.items()}
    return _ranked(tournament, rows, merits)


def _winners(balances: Mapping[Player, int], sign: int) -> list[Player]:
    """Nobody wins a table at which all are level."""
    best = max((sign * balance for balance in balances.values()), default=0)
    leaders = [player for player, balance in balances.items() if sign * balance == best]
    return leaders if len(leaders) < len(balances) else []


def _tie_break(kind: TieBreak, row: Standing, sign: int, won: int) -> Sequence[int]:
    scores = [sign * balance for balance in row.rounds]
    played = [score for score, table in zip(scores, row.tables, strict=True) if table]
    # A round that was missed is worse than any that was played.
    worst = -(10**18)
    match kind:
        case "none":
            return ()
        case "rounds_won":
            return (won,)
        case "best_round":
            return sorted(played, reverse=True) + [worst] * (len(scores) - len(played))
        case "last_round":
            return [score if table else worst for score, table in zip(scores, row.tables, strict=True)][::-1]


def _ranked(
    tournament: Tournament, rows: Mapping[Player, Standing], merits: Mapping[Player, tuple[int, ...]]
) -> list[Standing]:
    sides, placed = list[list[Player]](), set[Player]()
    for player in rows:
        if player not in placed:
            entrant = tournament.entrant_of(player) if tournament.pairs else (player,)
            sides.append([one for one in dict.fromkeys(entrant) if one in rows and one not in placed])
            placed.update(sides[-1])

    def merit(side: list[Player]) -> list[Fraction]:
        return [mean(map(Fraction, parts)) for parts in zip(*(merits[one] for one in side), strict=True)]

    ranked, rank, before = list[Standing](), 0, None
    by_merit = sorted(((merit(side), side) for side in sides), key=lambda one: one[0], reverse=True)
    for place, (own, side) in enumerate(by_merit, 1):
        rank, before = rank if own == before else place, own
        for player in side:
            rows[player].rank = rank
            rows[player].partner = next((other for other in side if other != player), None)
            ranked.append(rows[player])
    return ranked


def prizes(standings: Sequence[Standing], places: Sequence[int]) -> dict[Player, int]:
    """Those who share a rank share the prizes of the places that they fill, and a pair shares its own."""
    ranks = dict[int, list[Player]]()
    for row in standings:
        ranks.setdefault(row.rank, []).append(row.player)
    sides = len({frozenset({row.player, row.partner} - {None}) for row in standings})
    due = dict[Player, int]()
    for (rank, players), following in zip(ranks.items(), [*ranks, sides + 1][1:], strict=True):
        due |= shares(sum(places[rank - 1 : following - 1]), players)
    return {player: amount for player, amount in due.items() if amount}
