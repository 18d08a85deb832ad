"""Checks the shape of what is sent, with marshmallow schemas derived from msgspec Structs."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import lru_cache, partial, reduce
from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError, fields
from msgspec import inspect as types

from events import limits
from events.fields import fault_in, read_text
from events.languages import Words, message, one_after_another
from events.ledger.transfers import HOUSE
from events.refusal import Refusal

Reader = Callable[[Any], Any]
# Turns an id, name or alias into a player's id, or refuses.
Resolver = Callable[[str], str]

_resolver: ContextVar[Resolver] = ContextVar("resolver")


def read(kind: Any, sent: object, *, code: str, resolve: Resolver = str) -> Any:
    """`sent`, which is parsed JSON, as a value of type `kind`; else a `Refusal` with `code`."""
    before = _resolver.set(resolve)
    try:
        return _checked(_reader_of(kind), sent)
    except ValidationError as error:
        faults = list(islice(_faults(error.messages, ""), 3))
        said = one_after_another(_sentence(*fault) for fault in faults)
        raise Refusal(code, said, **({"field": path} if (path := faults[0][0]) else {})) from None
    finally:
        _resolver.reset(before)


def _faults(messages: Any, path: str) -> Iterator[tuple[str, Words]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _faults(inner, f"{path}[{key}]" if isinstance(key, int) else f"{path}.{_brief(key)}")
    else:
        yield from ((path.lstrip("."), fault) for fault in messages)


def _sentence(path: str, fault: Words) -> Words:
    return (
        message("shape.of_field", field=path, fault=fault) if path else message("shape.of_all", fault=fault)
    )


def _brief(key: str) -> str:
    return key[:40].encode(errors="replace").decode()


def _checked(reader: Reader, sent: Any, within: str | int | None = None) -> Any:
    try:
        return reader(sent)
    except (ValueError, ValidationError) as error:
        messages = error.messages if isinstance(error, ValidationError) else [fault_in(error)]
        raise ValidationError(messages if within is None else {within: messages}) from None


class _Field(fields.Field[Any]):
    default_error_messages = {"required": [message("shape.missing")], "null": [message("shape.null")]}

    def __init__(self, field: types.Field) -> None:
        nullable = _is_nullable(field.type)
        super().__init__(data_key=field.encode_name, required=field.required, allow_none=nullable)
        self.reader = _reader(field.type)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return _checked(self.reader, value)


def _is_nullable(kind: types.Type) -> bool:
    if isinstance(kind, types.Metadata):
        return _is_nullable(kind.type)
    if isinstance(kind, types.LiteralType):
        return None in kind.values
    return isinstance(kind, types.AnyType) or (isinstance(kind, types.UnionType) and kind.includes_none)


@lru_cache(limits.CACHED_TYPES)
def _reader_of(kind: Any) -> Reader:
    return _reader(types.type_info(kind))


def _reader(kind: types.Type) -> Reader:
    match kind:
        case types.Metadata(extra={"reader": reader}):
            return reader  # type: ignore[no-any-return]
        case types.Metadata(extra={"player": True, **others}):
            return partial(_player, house="house" in others)
        case types.Metadata():
            return _reader(kind.type)
        case types.StructType(tag=None):
            return _struct(kind)
        case types.StructType():
            return _tagged([kind])
        case types.UnionType():
            return _union([member for member in kind.types if not isinstance(member, types.NoneType)])
        case types.VarTupleType():
            return partial(_items, kind, _reader(kind.item_type))
        case types.DictType():
            return partial(_mapping, _reader(kind.key_type), _reader(kind.value_type))
        case types.LiteralType():
            return partial(_choice, kind.values)
        case types.BoolType():
            return partial(_choice, (True, False))
        case types.IntType():
            return partial(_whole_number, kind)
        case types.StrType():
            return partial(_text, kind)
        case types.AnyType():
            return lambda sent: sent
    raise TypeError(f"{kind} needs a `reads(...)`")


def _struct(kind: types.StructType) -> Reader:
    schema = Schema.from_dict({field.name: _Field(field) for field in kind.fields})()
    known = [f"`{field.encode_name}`" for field in kind.fields]
    schema.error_messages = {
        **schema.error_messages,
        "unknown": message("shape.unknown", known=known),  # type: ignore[dict-item]
    }
    # A generic Struct is given as an alias, which would try to set an attribute on the frozen value.
    build: Any = getattr(kind.cls, "__origin__", kind.cls)
    return lambda sent: build(**schema.load(_object(sent)))


def _tagged(kinds: list[types.StructType]) -> Reader:
    readers = {kind.tag: _struct(kind) for kind in kinds}
    read_type = partial(_choice, tuple(readers))

    def read_tagged(sent: Any) -> Any:
        rest = dict(_object(sent))
        return readers[_checked(read_type, rest.pop("type", None), "type")](rest)

    return read_tagged


def _union(kinds: list[types.Type]) -> Reader:
    structs = [kind for kind in kinds if isinstance(kind, types.StructType) and kind.tag]
    if structs:
        return _tagged(structs)
    readers = [_reader(kind) for kind in kinds]

    def read_any(sent: Any) -> Any:
        faults = []
        for reader in readers:
            try:
                return reader(sent)
            except ValueError as fault:
                faults.append(fault_in(fault))
        raise ValueError(reduce(lambda one, other: message("shape.either", one=one, other=other), faults))

    return readers[0] if len(readers) == 1 else read_any


def _object(sent: Any) -> dict[str, Any]:
    if not isinstance(sent, dict):
        raise ValueError(message("shape.object"))
    if len(sent) > limits.ITEMS_IN_A_LIST:
        raise ValueError(message("shape.members", most=limits.ITEMS_IN_A_LIST))
    return sent


def _items(kind: types.VarTupleType, reader: Reader, sent: Any) -> tuple[Any, ...]:
    if not isinstance(sent, list):
        raise ValueError(message("shape.list"))
    fewest, most = kind.min_length or 0, kind.max_length or limits.ITEMS_IN_A_LIST
    if not fewest <= len(sent) <= most:
        raise ValueError(message("shape.items", fewest=fewest, most=most))
    return tuple(_checked(reader, item, place) for place, item in enumerate(sent))


def _mapping(read_key: Reader, read_value: Reader, sent: Any) -> dict[Any, Any]:
    read = {}
    for sent_key, value in _object(sent).items():
        key = _checked(read_key, sent_key, sent_key)
        if key in read:
            raise ValueError(message("shape.twice", key=key))
        read[key] = _checked(read_value, value, sent_key)
    return read


def _choice(choices: tuple[Any, ...], sent: Any) -> Any:
    for choice in choices:
        # Python has True == 1; JSON does not.
        if choice == sent and isinstance(choice, bool) == isinstance(sent, bool):
            return choice
    raise ValueError(message("shape.choice", choices=[str(choice).lower() for choice in choices]))


def _whole_number(kind: types.IntType, sent: Any) -> int:
    least = kind.ge if kind.ge is not None else kind.gt + 1 if kind.gt is not None else -limits.AMOUNT
    most = kind.le if kind.le is not None else kind.lt - 1 if kind.lt is not None else limits.AMOUNT
    step = kind.multiple_of or 1
    # To JSON, 91.0 is as whole as 91.
    if type(sent) not in (int, float) or not least <= sent <= most or sent % step:
        raise ValueError(
            message("shape.whole" if step == 1 else "shape.multiple", step=step, least=least, most=most)
        )
    return int(sent)


def _text(kind: types.StrType, sent: Any) -> str:
    text = read_text(sent, kind.max_length or limits.TEXT)
    if len(text) < (kind.min_length or 0):
        raise ValueError(message("shape.too_short"))
    return text


def _player(sent: Any, *, house: bool) -> str:
    if not isinstance(sent, str):
        raise ValueError(message("shape.player"))
    name = read_text(sent, 4 * limits.NAME)
    return HOUSE if house and name.strip().casefold() == HOUSE else _resolver.get()(name)
