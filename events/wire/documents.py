"""JSON as people send and save it, and as Casekeeper writes it."""

import json
from typing import Any

import msgspec

from events.languages import Message, message
from events.refusal import Refusal

NESTING = 32


def _in_words(value: object) -> str:
    if not isinstance(value, Message):
        raise NotImplementedError(f"{type(value).__name__} has no form in JSON")
    return str(value)


_encoder = msgspec.json.Encoder(enc_hook=_in_words, decimal_format="number")
encoded = _encoder.encode


def parsed(content: bytes) -> Any:
    """Reads UTF-8, -16 or -32, with or without a byte-order mark."""
    try:
        document = json.loads(content, object_pairs_hook=_object, parse_constant=_no_constant)
    except UnicodeDecodeError:
        raise Refusal("invalid_json", message("json.not_utf8")) from None
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        said = message("json.malformed", why=error.msg.lower(), line=error.lineno, column=error.colno)
        raise Refusal("invalid_json", said) from None
    except ValueError:
        raise Refusal("invalid_json", message("json.long_number")) from None
    if content.count(b"[") + content.count(b"{") > NESTING:
        _require_shallow(document)
    return document


def _object(members: list[tuple[str, Any]]) -> dict[str, Any]:
    read = dict(members)
    if len(read) < len(members):
        # Taking the last, as parsers do, would lose a score without a word.
        seen: set[str] = set()
        for key, _ in members:
            if key in seen:
                raise Refusal("invalid_json", message("json.key_twice", key=repr(key[:40])))
            seen.add(key)
    return read


def _no_constant(name: str) -> None:
    raise Refusal("invalid_json", message("json.no_number", name=name))


def _require_shallow(document: Any) -> None:
    level = [document]
    for _ in range(NESTING + 1):
        level = [
            inner
            for item in level
            if isinstance(item, dict | list)
            for inner in (item.values() if isinstance(item, dict) else item)
        ]
    if level:
        raise _too_deep()


def _too_deep() -> Refusal:
    return Refusal("invalid_json", message("json.too_deep", most=NESTING))
