"""The kinds of value that actions and house rules are made of.

A field is declared once, on a msgspec Struct. Its stored form, its marshmallow schema and its
place in the OpenAPI document all follow from that declaration.
"""

import re
import unicodedata
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Annotated, Any

from msgspec import Meta, Struct

from events import days, limits
from events.languages import Message, Words, message

PLAYER_ID = re.compile(r"pl_[0-9a-f]{16}")


class Value(Struct, frozen=True, omit_defaults=True, gc=False):
    """Immutable, and stored without its defaults. A stored default can therefore never change.

    It can be in no cycle, which spares the garbage collector a long table's million objects.
    """


def reads(reader: Callable[[Any], Any], accepts: dict[str, Any] | None = None) -> Meta:
    """Marks a field that people write in more ways than it is stored.

    `reader` turns the JSON that was sent into the stored value. It raises `ValueError` with the
    end of a sentence ("must be a suit"), as a message or as text, for a wrong shape, or a `Refusal`
    with a code of its own.
    `accepts` is the JSON Schema of what it reads, where that is wider than the field's type.
    """
    return Meta(extra={"reader": reader}, extra_json_schema={"x-accepts": accepts} if accepts else None)


def fault_in(error: ValueError) -> Words:
    """What a reader said, not yet in words."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)


def read_text(sent: object, longest: int = limits.TEXT) -> str:
    if not isinstance(sent, str):
        raise ValueError(message("shape.text"))
    if len(sent) > longest:
        raise ValueError(message("shape.too_long", most=longest))
    # PostgreSQL can store neither NUL nor a lone surrogate, and a terminal would obey an escape.
    if any(unicodedata.category(c) in ("Cc", "Cs") and c not in "\n\r\t" for c in sent):
        raise ValueError(message("shape.control_characters"))
    return sent


def read_name(sent: object) -> str:
    name = unicodedata.normalize("NFC", " ".join(read_text(sent).split()))
    if not 0 < len(name) <= limits.NAME:
        raise ValueError(message("shape.name", most=limits.NAME))
    return name


def read_time(sent: object) -> datetime:
    try:
        time = datetime.fromisoformat(read_text(sent, 40))
    except ValueError:
        raise ValueError(message("shape.time")) from None
    if not 1900 <= time.year <= 2200:
        raise ValueError(message("shape.years"))
    return days.as_stored(time)


def read_end(sent: object) -> datetime:
    """The first moment after a period. A date alone means the whole of that day."""
    time = read_time(sent)
    if len(str(sent)) <= len("2026-03-14"):
        return days.start_of(time.date() + timedelta(days=1))
    return time + timedelta(microseconds=1)


# Sent as an id, a name or an alias. Inside `events` it is always the id.
Player = Annotated[str, Meta(extra={"player": True}, extra_json_schema={"x-kind": "player"})]
Account = Annotated[str, Meta(extra={"player": True, "house": True}, extra_json_schema={"x-kind": "account"})]

Text = Annotated[str, Meta(max_length=limits.TEXT)]
Name = Annotated[str, Meta(min_length=1, max_length=limits.NAME), reads(read_name)]
Time = Annotated[
    datetime,
    reads(read_time, {"type": "string", "description": "ISO 8601; in the club's time zone unless it says"}),
]
Day = Annotated[date, reads(lambda sent: read_time(sent).date())]
TimeZone = Annotated[str, reads(days.read_zone), Meta(examples=["Europe/Paris"])]

Amount = Annotated[int, Meta(ge=-limits.AMOUNT, le=limits.AMOUNT)]
Count = Annotated[int, Meta(ge=0, le=limits.AMOUNT)]
Positive = Annotated[int, Meta(ge=1, le=limits.AMOUNT)]
