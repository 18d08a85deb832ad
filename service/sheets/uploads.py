"""A file on its way to the workers, whether it came by the API or by command."""

import json
from collections.abc import Iterable
from typing import Annotated, get_args

from msgspec import Meta
from msgspec.structs import replace

from events.languages import message
from events.limits import NAME
from events.store.players import Member
from events.wire.names import folded
from service.sheets.answers import Answers
from service.sheets.reading import read_sheet
from service.sheets.tables import Json
from workers.imports.uploads import IfChanged, Term, Upload


class ImportAnswers(Answers, frozen=True, kw_only=True):
    paid: Annotated[bool, Meta(description="Whether what the tables come to has already been paid.")] = False
    changed: Annotated[
        IfChanged | None, Meta(description="What to do with a table that differs from its earlier import.")
    ] = None
    amend: Annotated[
        bool | None,
        Meta(description="Whether tables imported before take this rate, name and way of winning."),
    ] = None


def upload_of(
    content: bytes,
    filename: str,
    answers: ImportAnswers,
    recorder: str,
    *,
    is_owner: bool,
    members: Iterable[Member] = (),
) -> Upload:
    """The aliases of the club's `members` count as answers already given."""
    aliases = {folded(alias): member.name for member in members for alias in member.aliases}
    aliases |= {alias: aliases.get(folded(name), name) for alias, name in answers.aliases.items()}
    sheet = read_sheet(content, filename, replace(answers, aliases=aliases))
    records = list(map(_dated, sheet.records))
    if undated := sum("played_at" not in record for record in records):
        sheet.notes.append(message("sheet.undated", count=undated))
    terms = [
        term for term in get_args(Term) if getattr(answers, term) is not None and sheet.shape != "records"
    ]
    return Upload(
        shape=sheet.shape,
        records=list(map(json.dumps, records)),
        lines=sheet.lines,
        notes=list(map(str, sheet.notes)),
        paid=answers.paid,
        changed=answers.changed,
        recorder=recorder,
        is_owner=is_owner,
        aliases=answers.aliases,
        terms=tuple(terms),
        amend=answers.amend,
        filename="".join(filter(str.isprintable, filename))[-NAME:],
        scale=(answers.scale or 1) if answers.decimals is None else 10**answers.decimals,
    )


def _dated(record: Json) -> Json:
    """A table that was recorded live is exported with its hands' times and none of its own."""
    times = (action.get("played_at") for action in record["actions"] if isinstance(action, dict))
    played_at = record.get("played_at") or next(filter(None, times), None)
    return record | {"played_at": played_at} if played_at else record
