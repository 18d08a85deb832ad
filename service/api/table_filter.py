"""Which of a club's tables to list, in what order, and from where."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal

from msgspec import Meta, field

from events.fields import Player
from events.languages import message
from events.projections import summaries
from events.projections.summaries import Bookmark, Summary
from events.refusal import Refusal
from events.store.clubs import Club
from events.wire.records import GameName
from service.http.call import Call
from service.http.queries import Limit, Since, Until

_DAWN = datetime.min.replace(tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_CURSORS = {"opened": re.compile(r"([0-9]{1,18})"), "played": re.compile(r"([0-9]{1,18})_([0-9]{17})")}


class TableFilter(Limit, frozen=True, kw_only=True):
    cursor: str | None = None
    game: GameName | None = None
    player: Annotated[Player | None, Meta(description="Only tables where they have had a seat.")] = None
    since: Since = field(name="from", default=None)
    until: Until = None
    closed: Annotated[bool | None, Meta(description="Only closed tables, or only open ones.")] = None
    in_tournament: Annotated[bool | None, Meta(description="Only tournaments' tables, or only others.")] = (
        None
    )
    order: Annotated[Literal["opened", "played"], Meta(description="The latest first.")] = "opened"
    withdrawn: Annotated[bool, Meta(description="List those that have been withdrawn instead.")] = False

    def rows(self, call: Call, club: Club) -> list[Summary]:
        """One more than the limit, if there are so many."""
        return summaries.of_club(
            call.db,
            club.id,
            game=self.game,
            players=call.names.ids_of(self.player) if self.player else None,
            closed=self.closed,
            in_tournament=self.in_tournament,
            since=self.since,
            until=self.until,
            before=self._bookmark(),
            limit=self.limit + 1,
            by_date=self.order == "played",
            withdrawn=self.withdrawn,
        )

    def cursor_at(self, row: Summary) -> str:
        serial, played_at = Bookmark.at(row)
        return f"{serial}_{(played_at - _DAWN) // _TICK}" if self.order == "played" else str(serial)

    def _bookmark(self) -> Bookmark | None:
        if self.cursor in (None, "0"):
            return None
        if not (parts := _CURSORS[self.order].fullmatch(self.cursor or "")):
            raise Refusal("invalid_request", message("asking.page_cursor"))
        return Bookmark(int(parts[1]), _DAWN + _TICK * int(parts[2] if self.order == "played" else 0))
