"""What an import comes to. A preview and a finished job say it in the same way."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from events.clubs.reckoning import summed
from events.fields import Account, Player
from workers.imports.planning import Status
from workers.imports.uploads import Upload


class ImportedTable(Struct):
    id: Annotated[str | None, Meta(description="Null until it is stored.")]
    status: Annotated[Status, Meta(description="A table that is `known` or `skipped` adds nothing.")]
    amended: Annotated[
        bool, Meta(description="It was there, and takes the rate, name or way of winning given.")
    ]
    game: str
    label: str
    unit: Literal["points", "chips"]
    low_wins: bool
    rate: str | None
    played_at: datetime | None
    hands: Annotated[int, Meta(description="That the import adds.")] = 0
    balances: Annotated[dict[Player, int], Meta(description="That the import adds.")] = {}
    money: Annotated[dict[Account, int], Meta(description="The winnings that it adds, in minor units.")] = {}


class ImportTotals(Struct):
    label: str
    unit: Literal["points", "chips"]
    hands: int
    balances: dict[Player, int]


class Likely(Struct):
    """A name that is new to the club, and who it may be. `aliases` gives the answer."""

    name: str
    player: str


class ImportReport(Struct):
    shape: Annotated[str, Meta(description="`hands`, `running`, `tarot`, `chips` or `records`.")]
    tables: list[ImportedTable]
    new_players: list[Player]
    totals: Annotated[list[ImportTotals], Meta(description="What the import adds, by game.")]
    money: Annotated[dict[Account, int], Meta(description="That of all the tables.")]
    paid: bool
    notes: Annotated[
        list[str], Meta(description="What was passed over in the file. Only a preview has them.")
    ]
    likely: Annotated[list[Likely], Meta(description="Only a preview has them.")] = []
    as_before: Annotated[
        dict[str, str | bool],
        Meta(
            description="In a preview: the `name`, `rate` and `low_wins` that only its earlier tables have."
        ),
    ] = {}


def report(upload: Upload, tables: list[ImportedTable], new_players: list[Player]) -> ImportReport:
    totals: dict[tuple[str, str], ImportTotals] = {}
    for table in tables:
        if table.balances:
            total = totals.setdefault((table.label, table.unit), ImportTotals(table.label, table.unit, 0, {}))
            total.hands += table.hands
            total.balances = summed([total.balances, table.balances])
    return ImportReport(
        upload.shape,
        tables,
        new_players,
        list(totals.values()),
        summed(table.money for table in tables),
        upload.paid,
        upload.notes,
    )
