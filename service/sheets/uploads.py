"""A file on its way to the workers, whether it came by the API or by command."""

import json
from typing import Annotated

from msgspec import Meta

from service.sheets.answers import Answers
from service.sheets.reading import read_sheet
from service.sheets.tables import Json
from workers.imports.planning import IfChanged, Upload


class ImportAnswers(Answers, frozen=True, kw_only=True):
    paid: Annotated[bool, Meta(description="Whether what the tables come to has already been paid.")] = False
    changed: Annotated[
        IfChanged | None, Meta(description="What to do with a table that differs from its earlier import.")
    ] = None


def upload_of(
    content: bytes, filename: str, answers: ImportAnswers, recorder: str, *, is_owner: bool
) -> Upload:
    sheet = read_sheet(content, filename, answers)
    records = [json.dumps(_dated(record)) for record in sheet.records]
    return Upload(
        sheet.shape, records, sheet.lines, sheet.notes, answers.paid, answers.changed, recorder, is_owner
    )


def _dated(record: Json) -> Json:
    """A table that was recorded live is exported with its hands' times and none of its own."""
    times = (action.get("played_at") for action in record["actions"] if isinstance(action, dict))
    played_at = record.get("played_at") or next(filter(None, times), None)
    return record | {"played_at": played_at} if played_at else record
