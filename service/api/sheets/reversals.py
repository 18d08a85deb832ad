from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from events.projections import imports
from events.projections.withdrawals import Effect
from events.store.clubs import Club
from service.api.audits import JobStarted
from service.api.money.entering import ReversalView
from service.api.withdrawals import TakingBack
from service.http.call import Call
from service.http.queries import Page, Paging, page
from service.http.routes import Routes
from workers.imports.reversing import ReverseImport, Reversing

routes = Routes("Imports and exports")


class ImportView(Struct):
    id: Annotated[str, Meta(description="That of its job, which it outlives.")]
    filename: Annotated[str, Meta(description="Empty unless it came in a form, or by the command.")]
    recorded_at: datetime
    recorder: Annotated[str, Meta(description="The id of the token that sent it, or `admin`.")]
    tables: Annotated[list[str], Meta(description="Those that it opened, carried on or amended.")]
    reversal: ReversalView | None


@routes.get("/clubs/<club>/imports", "viewer", heavy=True)
def list_imports(call: Call, club: Club, query: Paging) -> Page[ImportView]:
    """List the imports that changed something, the latest first. Reversed ones stay in the list."""
    numbered = list(enumerate(imports.of_club(call.db, club.id), 1))
    earlier = numbered[: query.cursor - 1] if query.cursor else numbered
    return page(reversed(earlier), query, lambda row: row[0], lambda row: _view(row[1]))


@routes.get("/clubs/<club>/imports/<imported>/reversal", "viewer", heavy=True)
def preview_reversal(call: Call, club: Club, imported: str) -> Effect:
    """Say what taking an import back would do, and whether anything has been recorded or paid since."""
    return Reversing(call.db, club, call.names, imported).effect()


@routes.post(
    "/clubs/<club>/imports/<imported>/reversal",
    "owner",
    status=202,
    heavy=True,
    example={"reason": "misread"},
)
def reverse_import(call: Call, club: Club, imported: str, body: TakingBack) -> JobStarted:
    """Take an import back. Its tables are withdrawn, and what it added to earlier ones is undone.

    If anything has been recorded or paid there since, it is `needs_confirming` unless you `confirm`.
    """
    Reversing(call.db, club, call.names, imported).effect().require_heeded(body.confirm)
    return JobStarted(
        call.submit(club, ReverseImport(imported, body.reason, body.confirm, call.caller.token_id))
    )


def _view(one: imports.Import) -> ImportView:
    reversal = (
        ReversalView(one.reversed_at, one.reversal.reason) if one.reversal and one.reversed_at else None
    )
    return ImportView(
        one.id, one.event.filename, one.stamp.at, one.stamp.recorder, one.event.tables, reversal
    )
