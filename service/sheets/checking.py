"""Plays a sheet's records by their games' rules, so that a refusal can name the sheet's line."""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from events.clubs.sources import placed
from events.wire.names import Guests
from events.wire.records import replayed
from service.sheets.tables import Sheet


def balances_of(sheet: Sheet) -> Iterator[dict[str, int]]:
    """The players' balances at each table, by name."""
    for record, lines in zip(sheet.records, sheet.lines, strict=True):
        names = Guests()
        with placed(lines, names.render):
            table = replayed(record, names.resolve).table
        yield names.render(table.player_balances)


def check(sheet: Sheet) -> None:
    """Refuses what an import would. Rows of scores or chips were checked as they were read."""
    if sheet.shape not in ("tarot", "records"):
        sheet = replace(sheet, records=[record | {"actions": []} for record in sheet.records])
    deque(balances_of(sheet), maxlen=0)
