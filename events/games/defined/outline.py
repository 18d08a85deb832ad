"""A definition's YAML as an outline of text, in which every part knows its line."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

import yaml

from events.fields import PLAYER_ID
from events.games.defined import bounds
from events.languages import Words, message
from events.refusal import Refusal

# It takes every scalar for text, so `no`, `null` and `010` stay as they were written.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]|\x1a\\s*$")
_UNREADABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_YES, _NO = ("yes", "true", "on"), ("no", "false", "off")


def fault(line: int, said: Words, /, **facts: object) -> Refusal:
    said = str(said).format(**facts) if facts else said
    return Refusal("invalid_definition", message("definition.at_line", line=line, fault=said), line=line)


class Part(NamedTuple):
    line: int
    content: "str | list[Part] | dict[str, tuple[Part, Part]]"

    def fault(self, said: Words) -> Refusal:
        return fault(self.line, said)

    @property
    def text(self) -> str:
        if not isinstance(self.content, str):
            raise self.fault(message("definition.one_line"))
        return self.content

    @property
    def word(self) -> str:
        """For the format's own words, which may be spelt `House_Rules` or `house rules`."""
        return self.text.casefold().replace("_", " ")

    def prose(self, longest: int = bounds.SENTENCE) -> str:
        if not 0 < len(self.text) <= longest:
            raise self.fault(message("definition.prose", longest=longest))
        return self.text

    def number(self, least: int, most: int) -> int:
        text = self.text.replace("−", "-").replace("–", "-")
        if not (re.fullmatch(r"[+-]?[0-9]{1,12}", text) and least <= int(text) <= most):
            raise self.fault(message("definition.number", least=least, most=most))
        return int(text)

    @property
    def is_yes_or_no(self) -> bool:
        return isinstance(self.content, str) and self.word in _YES + _NO

    def yes_or_no(self) -> bool:
        if not self.is_yes_or_no:
            raise self.fault(message("definition.yes_or_no"))
        return self.word in _YES

    def one_of(self, *words: str) -> str:
        if self.word not in words:
            raise self.unknown(words)
        return self.word

    def unknown(self, known: tuple[str, ...]) -> Refusal:
        name = self.text[: bounds.NAME]
        for near in get_close_matches(name.casefold(), known, 1):
            return self.fault(message("definition.misspelt", name=name, near=near))
        return self.fault(
            message("definition.unknown", name=name, known=", ".join(f"`{one}`" for one in known))
        )

    def several(self) -> "list[Part]":
        return self.content if isinstance(self.content, list) else [self]

    def pairs(self, most: int = bounds.CHARACTERS) -> "list[tuple[Part, Part]]":
        if self.content == "":
            return []
        if not isinstance(self.content, dict):
            raise self.fault(message("definition.pairs"))
        if len(self.content) > most:
            raise self.fault(message("definition.too_many", most=most))
        return list(self.content.values())

    def keyed(self, *required: str, optional: tuple[str, ...] = ()) -> "dict[str, Part]":
        found: dict[str, Part] = {}
        for key, value in self.pairs():
            if (word := key.one_of(*required, *optional)) in found:
                raise key.fault(message("definition.twice", key=word))
            found[word] = value
        for word in required:
            if word not in found:
                raise self.fault(message("definition.missing", key=word))
        return found


NOTHING = Part(1, "")


def tidied(text: str) -> str:
    """As it is stored: without what editors, chats and word processors add."""
    if len(text) > 2 * bounds.CHARACTERS:
        raise _too_long()
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = re.sub("[\xa0\u2007\u202f]", " ", re.sub("\r*\n|[\r\x85\u2028\u2029]", "\n", text))
    lines = [line.rstrip(" \t") for line in _FENCE.sub("", text).rstrip().split("\n")]
    spaced = any(re.match(r"\t* +[^#]", line) for line in lines)
    for number, line in enumerate(lines, 1):
        if spaced and re.match(r" *\t", line):
            raise fault(number, message("definition.tab"))
        if _UNREADABLE.search(line):
            raise fault(number, message("definition.not_text"))
        if PLAYER_ID.search(line):
            raise fault(number, message("definition.player_id"))
    text = "".join(f"{line.expandtabs(2)}\n" for line in lines)
    if len(text) > bounds.CHARACTERS:
        raise _too_long()
    return text


def _too_long() -> Refusal:
    return fault(1, message("definition.too_long", most=bounds.CHARACTERS))


def outline(text: str) -> Part:
    events = (event for event in yaml.parse(text, _LOADER) if isinstance(event, _PARTS))
    try:
        whole = _part(first, events, 0) if (first := next(events, None)) else NOTHING
        for more in events:
            if getattr(more, "value", None) != "":
                raise fault(_line(more), message("definition.second_game"))
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed far from where it opens.
        is_unclosed = any(kind in (error.context or "") for kind in ("quoted", "flow", "simple key"))
        mark = error.context_mark if is_unclosed else error.problem_mark
        raise fault(
            min(mark.line + 1 if mark else 1, text.count("\n")), message("definition.unreadable")
        ) from None
    return whole


_PARTS = (yaml.NodeEvent, yaml.CollectionEndEvent)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _part(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Part:
    line = _line(event)
    if getattr(event, "anchor", None) or getattr(event, "tag", None):
        raise fault(line, message("definition.needs_quotes"))
    if isinstance(event, yaml.ScalarEvent):
        # Escapes in double quotes can spell what `tidied` refuses.
        if _UNREADABLE.search(event.value) or PLAYER_ID.search(event.value):
            raise fault(line, message("definition.not_text"))
        return Part(line, " ".join(event.value.split()))
    if depth == bounds.NESTING:
        raise fault(line, message("definition.nested", most=bounds.NESTING))
    parts = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        parts.append(_part(inner, events, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Part(line, parts)
    pairs: dict[str, tuple[Part, Part]] = {}
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        if key.text in pairs:
            raise key.fault(message("definition.twice", key=key.text[: bounds.NAME]))
        # An empty value has the mark of whatever follows it.
        pairs[key.text] = key, value if value.content != "" else Part(key.line, "")
    return Part(line, pairs)
