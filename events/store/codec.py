"""A table's events to and from their stored bytes."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import msgspec

from events import limits
from events.games.game import AnyGame
from events.languages import Words, message
from events.refusal import Refusal
from events.store.chain import Link
from events.store.log import FORMAT
from events.stored import reader
from events.table.log import Correction, Event, Opening, Step
from events.table.replay import Replay
from events.table.slots import Slots
from events.table.state import opened
from events.table.timeline import Timeline
from events.table.vocabulary import CORRECTED, event_type, in_a_slot

# From each earlier format to the next, given an event's type and body. The log itself is never rewritten.
UPCASTS: dict[int, Callable[[str, bytes], bytes]] = {}

encode = msgspec.json.Encoder().encode


class Damaged(Exception):
    """An event that cannot be read or applied. Nothing ever skips one."""

    def __init__(self, version: int, cause: Words) -> None:
        self.said = message("log.damaged", version=version, cause=cause)
        super().__init__(self.said)
        self.version = version


class GameMissing(Damaged):
    """Nothing is wrong with the log, but the package that can read it has gone."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(1, refusal.detail.removesuffix("."))
        self.refusal = refusal


def stored(game: AnyGame, event: Event) -> tuple[str, bytes]:
    return event_type(game, event), encode(event)


@lru_cache(limits.CACHED_TYPES)
def decoder(kind: Any, game: AnyGame) -> Callable[[bytes], Any]:
    """For a generic Struct that holds the game's actions, such as `Step` or `Hand`."""
    return reader(kind[in_a_slot(game)])


def current_body(link: Link) -> bytes:
    if link.format > FORMAT:
        raise Damaged(link.version, message("log.newer_format", format=link.format))
    body = link.body
    for earlier in range(link.format, FORMAT):
        body = UPCASTS[earlier](link.type, body)
    return body


def decoded(game: AnyGame, link: Link) -> Step | Correction:
    try:
        read = decoder(Correction if link.type in CORRECTED else Step, game)
        event: Step | Correction = read(link.body if link.format == FORMAT else current_body(link))
    except ValueError as error:
        raise Damaged(link.version, repr(error)) from error
    return event


def opening_in(link: Link) -> Opening:
    opening: Opening = reader(Opening)(current_body(link))
    return opening


def filed(links: Iterable[Link]) -> Slots:
    """A table's actions as they stand, from its events alone."""
    if not (first := next(links := iter(links), None)):
        raise Damaged(1, message("log.missing"))
    try:
        slots = Slots(opening_in(first))
        game = opened(slots.opening).game
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "game_not_installed":
            raise GameMissing(error) from None
        raise Damaged(1, repr(error)) from error
    for link in links:
        event = decoded(game, link)
        if event.slot != slots.next:
            raise Damaged(slots.next + 1, message("log.missing_or_moved"))
        slots.file(event, link.recorded_at)
    return slots


def folded(links: Iterable[Link]) -> Timeline:
    """Its whole timeline. The slots are gone through once, however many corrections there have been."""
    slots, replay = filed(links), None
    try:
        replay = Replay(opened(slots.opening))
        return Timeline.of(slots, replay)
    except Exception as error:
        raise Damaged(replay.next_slot if replay else 1, repr(error)) from error
