"""The lines of a backup. docs/backups.md specifies them, and every later release must read them."""

from datetime import date, datetime
from typing import Any, ClassVar

from msgspec import Struct

from events.store.receipts import ExportedEvent
from events.store.tokens import Purpose, Role

FORMAT = 1


class Header(Struct):
    casekeeper_backup: int


class Row(Struct, tag_field="type"):
    """A row of the directory. Its fields are the columns that it fills."""

    table: ClassVar[str]
    order: ClassVar[str] = "serial"


class ClubRow(Row, tag="club"):
    table = "clubs"
    id: str
    name: str
    currency: str
    decimals: int
    created_at: datetime
    names_version: int
    time_zone: str = "UTC"


class PlayerRow(Row, tag="player"):
    table = "players"
    # Whoever was merged away comes after the one who remains.
    order = "merged_into IS NOT NULL, serial"
    id: str
    name: str | None
    merged_into: str | None
    anonymised: bool


class SpellingRow(Row, tag="spelling"):
    table = "spellings"
    order = "folded"
    folded: str
    spelling: str
    player_id: str


class PresetRow(Row, tag="preset"):
    table = "presets"
    id: str
    game: str
    name: str
    folded: str
    rules: dict[str, Any]


class DefinitionRow(Row, tag="definition"):
    table = "definitions"
    name: str
    text: str
    version: int


class SeasonRow(Row, tag="season"):
    table = "seasons"
    id: str
    name: str
    first_day: date
    last_day: date
    championship: dict[str, Any] | None = None


class PublicLinkRow(Row, tag="public_link"):
    table = "public_links"
    order = "subject"
    subject: str
    code: str
    created_at: datetime


class PayeeRow(Row, tag="payee"):
    table = "payees"
    order = "player_id"
    player_id: str
    iban: str | None
    holder: str | None
    link: str | None
    changed_at: datetime
    by_themselves: bool


class TokenRow(Row, tag="token"):
    table = "tokens"
    id: str
    hash: bytes
    role: Role
    player_id: str | None
    created_at: datetime
    revoked_at: datetime | None
    # Not the seed: with it, whoever holds a backup could try guesses at the admin token.
    name: str | None = None
    purpose: Purpose | None = None
    last_used_at: datetime | None = None
    table_id: str | None = None


class LookRow(Row, tag="look"):
    table = "looks"
    order = "player_id, stream"
    player_id: str
    stream: str
    version: int


class ImportRow(Row, tag="import"):
    table = "imports"
    order = "table_id, actions"
    table_id: str
    actions: int
    digest: bytes


class StreamLine(Struct, tag="stream"):
    id: str
    head: str
    events: list[ExportedEvent]


class End(Struct, tag="end"):
    """Of all the lines before it. The chains cover the events; this covers the names, and the file's end."""

    sha256: str


DIRECTORY = (
    ClubRow,
    PlayerRow,
    SpellingRow,
    DefinitionRow,
    PresetRow,
    SeasonRow,
    PublicLinkRow,
    PayeeRow,
    TokenRow,
    LookRow,
)
Line = (
    ClubRow
    | PlayerRow
    | SpellingRow
    | DefinitionRow
    | PresetRow
    | SeasonRow
    | PublicLinkRow
    | PayeeRow
    | TokenRow
    | LookRow
    | StreamLine
    | ImportRow
    | End
)
