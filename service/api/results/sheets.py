"""Standings in a player's words, as they are posted, printed, exported and published. None of it is money."""

from datetime import date
from typing import Annotated

from babel.dates import format_date
from msgspec import Meta, Struct

from events.store.clubs import Club
from events.store.seasons import Season
from events.tournaments.championship import Championship, Result
from events.tournaments.evening import Evening
from events.wire.names import Names


class ResultsLine(Struct):
    rank: int
    player: str
    figures: Annotated[
        list[int | None], Meta(description="One for each of `columns`; null if they missed it.")
    ]
    dropped: Annotated[list[int], Meta(description="Which figures, from 0, are not in the total.")]


class ResultsSheet(Struct):
    title: str
    about: Annotated[list[str], Meta(description="The club, the game, the date and how far it has got.")]
    columns: Annotated[list[str], Meta(description="The headings after rank and player. First is the total.")]
    lines: list[ResultsLine]
    notes: list[str]
    playing: Annotated[bool, Meta(description="Whether a round is being played.")]


def of_evening(club: Club, evening: Evening, names: Names) -> ResultsSheet:
    tournament, standings = evening.tournament, evening.standings
    stage = {
        "entering": "Not begun",
        "playing": f"Round {len(tournament.rounds)} of {tournament.terms.rounds}",
        "finished": "Final standings",
        "cancelled": "Cancelled",
    }[tournament.status]
    columns: list[tuple[str, list[int | None]]] = [("Total", [row.total for row in standings])]
    for place, draw in enumerate(tournament.rounds):
        columns.append(
            (f"Round {draw.number}", [row.tables[place] and row.rounds[place] for row in standings])
        )
    if any(row.credit for row in standings):
        columns.append(("Missed rounds", [row.credit or None for row in standings]))
    if any(row.penalty for row in standings):
        columns.append(("Penalty", [row.penalty or None for row in standings]))
    return ResultsSheet(
        title=tournament.name,
        about=[club.name, evening.label, _day(evening.played_at), stage],
        columns=[heading for heading, _ in columns],
        lines=[
            ResultsLine(row.rank, names.name(row.player), [figures[place] for _, figures in columns], [])
            for place, row in enumerate(standings)
        ],
        notes=["The lowest total wins."] if evening.low_wins else [],
        playing=tournament.status == "playing",
    )


def of_season(club: Club, season: Season, championship: Championship, names: Names) -> ResultsSheet:
    first = ["Total", "Evenings"]
    lines = [
        ResultsLine(
            row.rank,
            names.name(row.player),
            [row.total, row.attended, *map(_figure, row.evenings)],
            [place for place, one in enumerate(row.evenings, len(first)) if one.rank and not one.counts],
        )
        for row in championship.standings()
    ]
    return ResultsSheet(
        title=season.name,
        about=[club.name, "Championship", f"{_day(season.first_day)} to {_day(season.last_day)}"],
        columns=[*first, *(_day(one.played_at, "d MMM") for one in championship.evenings)],
        lines=lines,
        notes=explained(championship),
        playing=any(one.tournament.status == "playing" for one in championship.evenings),
    )


def explained(championship: Championship) -> list[str]:
    scoring = championship.scoring
    if scoring.by == "total":
        notes = ["Each evening scores its total."]
    elif scoring.points:
        notes = [f"Points for places, from first: {', '.join(map(str, scoring.points))}."]
    else:
        notes = ["Last place at an evening scores 1, and each place above it 1 more."]
    if championship.low_wins:
        notes.append("The lowest total wins, and a missed evening counts as that evening's worst.")
    if scoring.best == 1:
        notes.append("Each player's best evening counts. The others are in brackets.")
    elif scoring.best:
        notes.append(f"Each player's best {scoring.best} evenings count. The others are in brackets.")
    if scoring.attendance:
        notes.append(f"Every evening played earns a bonus of {scoring.attendance}.")
    return notes


def _figure(result: Result) -> int | None:
    return result.score if result.rank or result.counts else None


def _day(day: date, pattern: str = "d MMM y") -> str:
    return format_date(day, pattern, locale="en")
