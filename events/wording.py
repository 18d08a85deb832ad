"""Sentences are never stored. An event keeps a `Note`, which is put into words when it is read."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec

from events.fields import Value
from events.languages import Message, Words


class Note(Value, frozen=True):
    """A code and the numbers, cards and player ids that go with it. Codes are stored for good."""

    code: str
    facts: dict[str, Any] = {}


# A `str.format` template, or a function, over a note's facts. Any other note is the message `note.CODE`.
Phrases = Mapping[str, str | Callable[..., Words]]


def note(code: str, /, **facts: Any) -> Note:
    # By way of JSON, so that a fresh note equals a stored one: tuples come back as lists.
    return Note(code, msgspec.json.decode(msgspec.json.encode(facts)))


def words_of(phrases: Phrases, said: Note) -> Words:
    if (phrase := phrases.get(said.code)) is None:
        return Message(f"note.{said.code}", said.facts)
    return phrase.format(**said.facts) if isinstance(phrase, str) else phrase(**said.facts)


def say(phrases: Phrases, said: Note | str) -> str:
    """In the reader's language."""
    return said if isinstance(said, str) else str(words_of(phrases, said))


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`Ann, Ben and Cy`. English only, so for what a host reads."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """`1 hand`; `3 hands`. English only, so for what a host reads."""
    return f"{number:,} {noun}{'' if abs(number) == 1 else 's'}"
