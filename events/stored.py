"""Reading back what was stored. The limits on what may be sent can tighten, so they are not applied."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import inspect as types
from msgspec.structs import force_setattr

from events import limits
from events.refusal import Refusal

_IN_JSON = {
    types.NoneType: type(None),
    types.BoolType: bool,
    types.IntType: int,
    types.StrType: str,
    types.DateTimeType: str,
    types.VarTupleType: list,
    types.DictType: dict,
    types.StructType: dict,
}
_type_info = lru_cache(limits.CACHED_TYPES)(types.type_info)


@lru_cache(limits.CACHED_TYPES)
def reader(kind: Any) -> Callable[[bytes], Any]:
    decode = msgspec.json.Decoder(kind).decode

    def read(body: bytes) -> Any:
        try:
            return decode(body)
        except (msgspec.ValidationError, Refusal):
            return _unchecked(_type_info(kind), msgspec.json.decode(body))

    return read


def converted(stored: object, kind: Any) -> Any:
    return reader(kind)(msgspec.json.encode(stored))


def _unchecked(kind: types.Type, stored: Any) -> Any:
    """msgspec cannot be told to skip its constraints. This is slow, but seldom needed."""
    match kind := next((one for one in _members(kind) if _fits(one, stored)), kind):
        case _ if not _fits(kind, stored):
            raise msgspec.ValidationError(f"{type(stored).__name__} where {type(kind).__name__} belongs")
        case types.StructType():
            return _struct(kind, stored)
        case types.VarTupleType():
            return tuple(_unchecked(kind.item_type, item) for item in stored)
        case types.DictType():
            key = int if isinstance(next(iter(_members(kind.key_type))), types.IntType) else str
            return {key(name): _unchecked(kind.value_type, item) for name, item in stored.items()}
        case types.DateTimeType():
            return msgspec.convert(stored, datetime)
    return stored


def _members(kind: types.Type) -> list[types.Type]:
    if isinstance(kind, types.Metadata):
        return _members(kind.type)
    if isinstance(kind, types.UnionType):
        return [one for member in kind.types for one in _members(member)]
    return [kind]


def _fits(kind: types.Type, stored: Any) -> bool:
    if isinstance(kind, types.LiteralType):
        return type(stored) in map(type, kind.values)
    if isinstance(kind, types.StructType) and kind.tag_field:
        return isinstance(stored, dict) and stored.get(kind.tag_field) == kind.tag
    return isinstance(kind, types.AnyType) or type(stored) is _IN_JSON.get(type(kind))


def _struct(kind: types.StructType, stored: dict[str, Any]) -> Any:
    given = [field for field in kind.fields if field.encode_name in stored]
    values = {field.name: _unchecked(field.type, stored[field.encode_name]) for field in given}
    build: Any = getattr(kind.cls, "__origin__", kind.cls)
    try:
        return build(**values)
    except TypeError as missing:
        raise msgspec.ValidationError(str(missing)) from None
    except Refusal:
        # By the `__post_init__` of house rules, whose defaults it cannot refuse.
        made = build()
        for name, value in values.items():
            force_setattr(made, name, value)
        return made
