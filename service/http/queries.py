"""Query strings, and the paging that every list shares."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import cache
from itertools import islice
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct, field, inspect

from events.fields import Time, Value, read_end, reads
from events.languages import message
from events.shapes import Resolver, read
from events.store.log import LAST

T = TypeVar("T")
Row = TypeVar("Row")

Number = Annotated[int, Meta(ge=0, le=LAST)]
Since = Time | None
Until = Annotated[datetime, reads(read_end, {"type": "string", "description": "Inclusive"})] | None


def _read_cursor(sent: object) -> int:
    if not (isinstance(sent, int) and 0 <= sent < LAST):
        raise ValueError(message("request.must_be_a_cursor"))
    return sent


class Limit(Value, frozen=True, kw_only=True):
    limit: Annotated[int, Meta(ge=1, le=1_000)] = 500


class Paging(Limit, frozen=True, kw_only=True):
    cursor: Annotated[int, reads(_read_cursor, {"type": "string"})] = 0


class Period(Value, frozen=True, kw_only=True):
    """By time of play, both ends included. Once read, `until` is the first moment that is outside."""

    since: Since = field(name="from", default=None)
    until: Until = None


class Page(Struct, Generic[T]):
    items: list[T]
    cursor: Annotated[str | None, Meta(description="For the next page; null on the last.")]


def page(
    rows: Iterable[Row], paging: Limit, key: Callable[[Row], object], view: Callable[[Row], T]
) -> Page[T]:
    """Give it at least one row more than the limit, if there is one."""
    taken = list(islice(rows, paging.limit + 1))
    cursor = str(key(taken[paging.limit - 1])) if len(taken) > paging.limit else None
    return Page([view(row) for row in taken[: paging.limit]], cursor)


def read_query(kind: Any, sent: Mapping[str, str], resolve: Resolver) -> Any:
    """An empty parameter is as good as none, and one that the route lacks is ignored."""
    typed = {name: convert(sent[name]) for name, convert in _converters(kind).items() if sent.get(name)}
    return read(kind, typed, code="invalid_request", resolve=resolve)


@cache
def _converters(kind: Any) -> dict[str, Callable[[str], object]]:
    struct = inspect.type_info(kind)
    assert isinstance(struct, inspect.StructType)
    return {field.encode_name: _converter(field.type) for field in struct.fields}


def _converter(kind: inspect.Type) -> Callable[[str], object]:
    match kind:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=[inner, *_]):
            return _converter(inner)
        case inspect.IntType():
            return lambda text: int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else text
        case inspect.BoolType():
            return lambda text: {"true": True, "false": False}.get(text, text)
    return str
