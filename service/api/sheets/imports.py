import io
from typing import Annotated, Any

import msgspec
from flask import request
from msgspec import Meta
from werkzeug.formparser import FormDataParser

from events.fields import Name, reads
from events.languages import message
from events.refusal import Refusal
from events.shapes import read
from events.store import players
from events.store.clubs import Club
from events.wire.documents import parsed
from service.api.audits import JobStarted
from service.http.call import Call
from service.http.queries import read_query
from service.http.routes import Routes
from service.sheets.answers import Scale
from service.sheets.grid import BYTES, quoted
from service.sheets.headings import Role
from service.sheets.uploads import ImportAnswers, upload_of
from workers.imports import Import
from workers.imports.planning import plan
from workers.imports.playing import preview
from workers.imports.reports import ImportReport
from workers.imports.uploads import Upload

routes = Routes("Imports and exports")

# With room for a form's own headers and fields.
LARGEST_UPLOAD = BYTES + 2**16


def _in_json(kind: Any, description: str, **schema: str) -> Meta:
    """A query string has only text, so what is more than a word comes as JSON."""

    def reader(sent: str) -> object:
        try:
            return read(kind, parsed(sent.encode(errors="replace")), code="invalid_request")
        except Refusal as refusal:
            raise ValueError(f"must be {description}. {refusal.detail.removesuffix('.')}") from None

    return reads(reader, {"type": "string", "description": description, **schema})


_Columns = Annotated[dict[str, Role], _in_json(dict[str, Role], "a JSON object of roles", default="{}")]
_Players = Annotated[tuple[Name, ...], _in_json(tuple[Name, ...], "a JSON array of names", default="[]")]
_Aliases = Annotated[dict[Name, Name], _in_json(dict[Name, Name], "a JSON object of names", default="{}")]
_Rules = Annotated[dict[str, Any], _in_json(dict[str, Any], "a JSON object of house rules", default="{}")]


class ImportQuery(ImportAnswers, frozen=True, kw_only=True):
    columns: _Columns = {}
    players: _Players = ()
    aliases: _Aliases = {}
    rules: _Rules = {}
    scale: Annotated[Scale, _in_json(Scale, "a power of ten")] | None = None


_ANSWERS = {field.encode_name for field in msgspec.structs.fields(ImportQuery)}


@routes.post("/clubs/<club>/imports", "recorder", status=202, largest_body=LARGEST_UPLOAD)
def import_file(call: Call, club: Club, query: ImportQuery, body: bytes) -> JobStarted:
    """Import a CSV, TSV, xlsx or ods sheet, a BG Stats export or records in JSON, all or nothing.

    The file is the body, or a form's one file. What it leaves open is refused as `ambiguous_sheet`, with a
    `question` whose `option` is the parameter that answers it. The job's result is like a preview.
    """
    upload = _upload(call, club, query, body)
    # Only so that its question, or its refusal, comes at once.
    plan(call.db, club, call.names, upload, call.stamp.at)
    return JobStarted(call.submit(club, Import(upload)))


@routes.post("/clubs/<club>/imports/preview", "recorder", stores_nothing=True, largest_body=LARGEST_UPLOAD)
def preview_import(call: Call, club: Club, query: ImportQuery, body: bytes) -> ImportReport:
    """Say what tables, players and totals an import would add, storing nothing."""
    upload = _upload(call, club, query, body)
    return preview(call.db, club, call.names, upload, plan(call.db, club, call.names, upload, call.stamp.at))


def _upload(call: Call, club: Club, query: ImportQuery, content: bytes) -> Upload:
    sent, filename = request.args.to_dict(), ""
    if request.mimetype == "multipart/form-data":
        fields, filename, content = _form(content)
        sent |= fields
        query = read_query(ImportQuery, sent, call.names.resolve)
    # A misspelt `paid` must not pass unnoticed.
    if unknown := sorted(sent.keys() - _ANSWERS):
        raise Refusal(
            "invalid_request", message("import.unknown_answers", names=list(map(quoted, unknown[:3])))
        )
    members = players.members(call.db, club.id)
    return upload_of(content, filename, query, call.caller.token_id, is_owner=call.is_owner, members=members)


def _form(content: bytes) -> tuple[dict[str, str], str, bytes]:
    parser = FormDataParser(lambda *_, **__: io.BytesIO(), max_form_parts=100)
    _, fields, files = parser.parse(
        io.BytesIO(content), request.mimetype, len(content), request.mimetype_params
    )
    sent = [file for _, file in files.items(multi=True)]
    if len(sent) != 1:
        raise Refusal("invalid_request", message("import.one_file"))
    return fields.to_dict(), sent[0].filename or "", sent[0].read()
