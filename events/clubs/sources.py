"""Where an imported record comes from: its lines in the file, and any earlier import of it."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any, NamedTuple

from events.languages import Words, message
from events.refusal import Refusal
from events.wire.names import folded

Json = dict[str, Any]


class Source(NamedTuple):
    """An imported table, and the digest of the record that gave it its first `actions`."""

    table: str
    actions: int
    digest: bytes


class Match(NamedTuple):
    """The digest of a whole record, and the source that is the record or its beginning."""

    digest: bytes
    source: Source | None


@contextmanager
def placed(lines: Sequence[int], with_names: Callable[[str], str] = str) -> Iterator[None]:
    """Gives a record's refusal its line in the file: that of its action, or else the record's first."""
    try:
        yield
    except Refusal as refusal:
        # A detail may quote what was sent, and that need not be valid Unicode.
        detail: Words = with_names(refusal.detail.encode(errors="replace").decode())
        extra = refusal.extra
        if lines:
            action = extra.get("action")
            line = lines[action - 1 if isinstance(action, int) else 0]
            detail, extra = message("sources.at_line", line=line, why=detail), extra | {"line": line}
        raise Refusal(refusal.code, detail, **extra) from None


def matched(
    records: Iterable[Json], earlier: Sequence[Source], club: str, *, from_a_sheet: bool
) -> list[Match]:
    """Knows a record though its file was saved again, or has grown.

    Each table stands for one record at most, so a file may hold two that are alike.
    """
    by_digest = defaultdict[bytes, list[Source]](list)
    for one in earlier:
        by_digest[one.digest].append(one)
    longest = {source.table: source.actions for source in sorted(earlier, key=lambda source: source.actions)}
    lengths = {source.actions for source in earlier}
    digests = [list(_digests(record, lengths, club, from_a_sheet)) for record in records]

    taken: set[str] = set()

    def first_free(sources: Iterable[Source]) -> Source | None:
        source = next((source for source in sources if source.table not in taken), None)
        taken.update([source.table] if source else [])
        return source

    # Whole records choose first. Only a table's latest source can be carried on.
    wholes = [first_free(by_digest.get(whole, ())) for *_, whole in digests]
    matches = []
    for (*beginnings, whole), source in zip(digests, wholes, strict=True):
        begun = chain.from_iterable(by_digest.get(digest, ()) for digest in reversed(beginnings))
        matches.append(Match(whole, source or first_free(s for s in begun if s.actions == longest[s.table])))
    return matches


def _digests(record: Json, lengths: Container[int], club: str, from_a_sheet: bool) -> Iterator[bytes]:
    """Of the record's beginnings of those lengths, and last of the whole. Frozen, since they are stored."""
    opening = {key: value for key, value in record.items() if key != "actions"}
    if from_a_sheet and record["actions"]:
        # A sheet's seats grow with it, and its rules and rate are answers, which may differ next time.
        opening = {key: opening.get(key) for key in ("game", "played_at")}
    running = hashlib.sha256(_line([club, opening]))
    for length, action in enumerate(record["actions"]):
        if length and length in lengths:
            yield running.digest()
        running.update(_line(action))
    yield running.digest()


def _line(value: object) -> bytes:
    return f"{json.dumps(_in_one_spelling(value), sort_keys=True)}\n".encode()


def _in_one_spelling(value: object) -> object:
    match value:
        case str():
            return folded(value)
        case list():
            return [_in_one_spelling(item) for item in value]
        case dict():
            return {folded(key): _in_one_spelling(item) for key, item in value.items()}
    return value
