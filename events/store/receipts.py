"""Receipts, and the exported log that one can be checked against with no server."""

import base64
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from events.fields import Player
from events.languages import message
from events.refusal import Refusal
from events.store.chain import Link, breaks, timestamp

# 120 bits: short enough to read out, and too many for anyone to find a second history that fits.
_BYTES = 15


class ExportedPlayer(Struct):
    id: Player
    name: str


class ExportedEvent(Struct):
    version: int
    type: str
    format: int
    recorded_at: str
    recorder: str
    # The stored JSON inside a string, so that it survives any tool that reformats the file.
    body: str
    hash: str


class Scored(Struct):
    id: str
    name: Player
    score: int


class SavedReceipt(Struct):
    """As a phone saves it. One from release 1.0.0 has only `players`."""

    receipt: str
    table_id: str | None = None
    players: list[ExportedPlayer] = []
    scores: list[Scored] = []

    @property
    def names(self) -> dict[Player, str]:
        return {one.id: one.name for one in self.players} | {one.id: one.name for one in self.scores}


class ExportedLog(Struct, omit_defaults=True):
    """A table's log. The players' names are a courtesy: the chain covers only their ids."""

    casekeeper_log: Literal[1]
    table_id: str
    players: list[ExportedPlayer]
    events: list[ExportedEvent]
    withheld: Annotated[int, Meta(description="Later events that a viewer may not have yet.")] = 0

    def links(self) -> Iterator[Link]:
        for e in self.events:
            try:
                time = datetime.fromisoformat(e.recorded_at)
                if timestamp(time) != e.recorded_at:
                    raise ValueError(e.recorded_at)
                yield Link(
                    e.version, e.type, e.format, time, e.recorder, e.body.encode(), bytes.fromhex(e.hash)
                )
            except (ValueError, OverflowError):
                raise Refusal("broken_chain", message("verifying.malformed", version=e.version)) from None


def exported(link: Link) -> ExportedEvent:
    time, body = timestamp(link.recorded_at), link.body.decode(errors="replace")
    return ExportedEvent(link.version, link.type, link.format, time, link.recorder, body, link.hash.hex())


def read_log(document: object) -> ExportedLog:
    try:
        return msgspec.convert(document, ExportedLog)
    except msgspec.ValidationError as error:
        raise Refusal("invalid_log", message("verifying.not_a_log", why=str(error))) from None


def read_saved(document: object) -> SavedReceipt:
    try:
        return msgspec.convert(document, SavedReceipt)
    except msgspec.ValidationError as error:
        raise Refusal("invalid_receipt", message("verifying.not_a_receipt", why=str(error))) from None


def receipt(version: int, head: bytes) -> str:
    """`42-MZXW-6YTB-OI4T-…`: the version, then the start of its hash in base 32."""
    letters = base64.b32encode(head[:_BYTES]).decode()
    return "-".join([str(version), *re.findall("....", letters)])


def verify(stream: str, links: Iterable[Link], kept: str | None, withheld: int = 0) -> int:
    """The version that the receipt vouches for, or 0 without one. Any fault is a `Refusal`."""
    chain = list(links)
    if not chain:
        raise Refusal("broken_chain", message("verifying.empty"))
    for fault in breaks(stream, chain):
        raise Refusal("broken_chain", fault.said)
    if kept is None:
        return 0
    version, start = _read_receipt(kept)
    if len(chain) < version <= len(chain) + withheld:
        raise Refusal("wrong_receipt", message("verifying.withheld"))
    if version > len(chain):
        raise Refusal("wrong_receipt", message("verifying.cut_short", sealed=version, held=len(chain)))
    if chain[version - 1].hash[:_BYTES] != start:
        raise Refusal("wrong_receipt", message("verifying.mismatch"))
    return version


def require_scores(kept: SavedReceipt, balances: Mapping[Player, int]) -> None:
    """The code vouches for the log, but the page that printed the scores beside it may have lied."""
    for one in kept.scores:
        if one.score != (due := balances.get(one.id, 0)):
            differs = message("verifying.other_score", player=one.id, kept=one.score, due=due)
            raise Refusal("wrong_scores", differs, player=one.id, on_the_receipt=one.score, in_the_log=due)


def _read_receipt(kept: str) -> tuple[int, bytes]:
    """As people type it: in any case, with spaces or dashes, and with 0, 1 or 8 for O, I or B."""
    version, *groups = re.findall(r"[0-9A-Z]+", kept.upper()) or [""]
    letters = "".join(groups).translate(str.maketrans("018", "OIB"))
    if not re.fullmatch(r"[1-9]\d{0,8}", version) or not re.fullmatch(r"[A-Z2-7]{24}", letters):
        raise Refusal("invalid_receipt", message("verifying.mistyped"))
    return int(version), base64.b32decode(letters)
