"""The hash chain. It needs no database, so that an exported log can be verified anywhere."""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from events.languages import Message, message

GENESIS = bytes(32)


class Link(NamedTuple):
    """An event as it is stored."""

    version: int
    type: str
    format: int
    recorded_at: datetime
    recorder: str
    body: bytes
    hash: bytes


class Break(NamedTuple):
    version: int
    said: Message


def timestamp(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def digest(previous: bytes, stream: str, link: Link) -> bytes:
    """Frozen: docs/log-format.md specifies it, and receipts depend on it."""
    lines = (previous.hex(), stream, link.version, link.type, link.format, timestamp(link.recorded_at))
    header = "".join(f"{line}\n" for line in (*lines, link.recorder))
    return hashlib.sha256(header.encode() + link.body).digest()


def breaks(stream: str, links: Iterable[Link]) -> Iterator[Break]:
    """Each link is checked against its neighbour's stored hash, so one altered event is named once."""
    previous, expected = GENESIS, 1
    for link in links:
        if link.version != expected:
            yield Break(expected, message("audit.step_missing", version=expected))
        elif digest(previous, stream, link) != link.hash:
            yield Break(link.version, message("audit.step_altered", version=link.version))
        previous, expected = link.hash, link.version + 1
