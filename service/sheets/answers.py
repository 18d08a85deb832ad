"""What a sheet cannot say for itself. Each answer is also a flag of `casekeeper convert`."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta

from events import limits
from events.fields import Name, Time, Value
from events.languages import Message
from events.refusal import Refusal
from events.table.actions import Rate
from service.sheets.headings import Role
from service.sheets.numbers import Number, in_json, summed

EachDate = Literal["restarts", "continues"]
Scale = Literal[1, 10, 100, 1000, 10000]


def _about(description: str, **bounds: Any) -> Meta:
    return Meta(description=description, **bounds)


class Answers(Value, frozen=True, kw_only=True):
    rows: Annotated[
        Literal["hands", "running"] | None, _about("Whether a row is a single hand or the running totals.")
    ] = None
    each_date: Annotated[
        EachDate | None, _about("What running totals do at a new date, or a new hand 1.")
    ] = None
    last_row: Annotated[
        Literal["totals", "hand"] | None, _about("What a last row is when it equals the sum of the others.")
    ] = None
    shape: Annotated[
        Literal["scores", "tarot"] | None,
        _about("Whether to take a tarot sheet's own scores, or to score its contracts again."),
    ] = None
    date_order: Annotated[Literal["dmy", "mdy"] | None, _about("Day first or month first.")] = None
    year: Annotated[int, _about("The year of dates that have none.", ge=1900, le=2200)] | None = None
    date: Annotated[Time | None, _about("The date of rows that have none, as 2026-03-14.")] = None
    decimal_mark: Annotated[Literal[".", ","] | None, _about("The mark before the decimals.")] = None
    encoding: Annotated[str, _about("A text file's encoding, such as cp1251.", max_length=40)] | None = None
    worksheet: Annotated[str, _about("The worksheet to read, by name.", max_length=200)] | None = None
    header_line: Annotated[int, _about("The line that holds the headings.", ge=1)] | None = None
    columns: Annotated[
        dict[str, Role], _about("What a column holds, by its heading or its number from 1.")
    ] = {}
    players: Annotated[
        tuple[Name, ...], _about("Who played: the columns of scores, or the seats of a tarot sheet.")
    ] = ()
    name: Annotated[Name | None, _about("The game's name, by which statistics group a tally.")] = None
    rate: Annotated[Rate | None, _about("Money for each point or chip, such as 0.05.")] = None
    scale: Annotated[Scale | None, _about("Multiplies scores that have decimals to whole ones.")] = None
    decimals: Annotated[int, _about("Rounds amounts to so many decimals.", ge=0, le=4)] | None = None
    check_totals: Annotated[
        bool | None,
        _about("Whether the sheet's own totals must agree with its rows, as they must unless you say."),
    ] = None
    aliases: Annotated[
        dict[Name, Name], _about("Who a name in the file is, if not somebody of that name.")
    ] = {}
    game: Annotated[Name | None, _about("The one game to take from a BG Stats export.")] = None
    zero_sum: Annotated[bool | None, _about("Whether each hand's scores must sum to zero.")] = None
    low_wins: Annotated[bool | None, _about("Whether the lowest score is the best.")] = None
    gap: Annotated[
        Literal["shared", "house"] | None, _about("Who bears it when the chips counted are not those bought.")
    ] = None
    petit_yes: Annotated[
        Literal["attack", "defence"] | None, _about("Whose petit au bout it is when a sheet only says yes.")
    ] = None
    misere_points: (
        Annotated[int, _about("What each player pays for a misère.", ge=0, le=limits.AMOUNT)] | None
    ) = None
    rules: Annotated[dict[str, Any], _about("House rules for every table, as a JSON object.")] = {}

    @property
    def day(self) -> datetime.date | None:
        return self.date.date() if self.date else None


def ask(
    option: str,
    detail: Message,
    choices: Sequence[object],
    likely: object,
    *,
    totals: Sequence[Mapping[str, Number] | None] = (),
    column: str | None = None,
    **extra: object,
) -> Refusal:
    """A question that the field of `Answers` named `option` settles.

    `likely` is None where the evidence is thin. `totals` are the players' under each of the choices.
    """
    question = {"option": option, "choices": list(choices), "likely": likely}
    if totals:
        question["totals"] = [
            {name: in_json(summed([n])) for name, n in of.items()} if of else None for of in totals
        ]
    if column:
        question["column"] = column
    return Refusal("ambiguous_sheet", detail, question=question, **extra)


def asked(refusal: Refusal) -> dict[str, Any]:
    """The question that a refusal puts; empty if it is a fault."""
    question = refusal.extra.get("question")
    return question if isinstance(question, dict) else {}
