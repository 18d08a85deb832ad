"""Standings in a player's words, as they are posted, printed, exported and published. None of it is money."""

from datetime import date
from typing import Annotated

from babel.dates import format_date
from msgspec import Meta, Struct

from events.languages import Message, message, spoken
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
    stage = message(
        f"results.stage.{tournament.status}", round=len(tournament.rounds), rounds=tournament.terms.rounds
    )
    columns: list[tuple[Message, list[int | None]]] = [
        (message("results.heading.total"), [row.total for row in standings])
    ]
    for place, draw in enumerate(tournament.rounds):
        figures = [row.tables[place] and row.rounds[place] for row in standings]
        columns.append((message("results.round", round=draw.number), figures))
    if any(row.credit for row in standings):
        columns.append((message("results.heading.missed"), [row.credit or None for row in standings]))
    if any(row.penalty for row in standings):
        columns.append((message("results.heading.penalty"), [row.penalty or None for row in standings]))
    return ResultsSheet(
        title=tournament.name,
        about=[club.name, evening.label, _day(evening.played_at), str(stage)],
        columns=[str(heading) for heading, _ in columns],
        lines=[
            ResultsLine(row.rank, names.name(row.player), [figures[place] for _, figures in columns], [])
            for place, row in enumerate(standings)
        ],
        notes=[str(message("results.low_wins"))] if evening.low_wins else [],
        playing=tournament.status == "playing",
    )


def of_season(club: Club, season: Season, championship: Championship, names: Names) -> ResultsSheet:
    first = headings("total", "evenings")
    period = message("results.period", first=_day(season.first_day), last=_day(season.last_day))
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
        about=[club.name, str(message("results.championship")), str(period)],
        columns=[*first, *(_day(one.played_at, "d MMM") for one in championship.evenings)],
        lines=lines,
        notes=explained(championship),
        playing=any(one.tournament.status == "playing" for one in championship.evenings),
    )


def explained(championship: Championship) -> list[str]:
    scoring = championship.scoring
    if scoring.by == "total":
        notes = [message("results.by_total")]
    elif scoring.points:
        notes = [message("results.by_points", points=", ".join(map(str, scoring.points)))]
    else:
        notes = [message("results.by_places")]
    if championship.low_wins:
        notes.append(message("results.low_wins_the_season"))
    if scoring.best:
        notes.append(message("results.best_evenings", count=scoring.best))
    if scoring.attendance:
        notes.append(message("results.attendance", bonus=scoring.attendance))
    for one in championship.without_their_game:
        notes.append(message("results.game_not_installed", name=one.tournament.name, day=_day(one.played_at)))
    return list(map(str, notes))


def headings(*names: str) -> list[str]:
    return [str(message(f"results.heading.{name}")) for name in names]


def _figure(result: Result) -> int | None:
    return result.score if result.rank or result.counts else None


def _day(day: date, pattern: str = "d MMM y") -> str:
    return format_date(day, pattern, locale=spoken())
