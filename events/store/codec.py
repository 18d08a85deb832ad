"""A table's events to and from their stored bytes."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

import msgspec

from events.games.game import AnyGame
from events.store.chain import Link
from events.store.log import FORMAT
from events.table.log import Correction, Event, Opening, Step
from events.table.timeline import Timeline
from events.table.vocabulary import CORRECTED, event_type, in_a_slot

# From each earlier format to the next, given an event's type and body. The log itself is never rewritten.
UPCASTS: dict[int, Callable[[str, bytes], bytes]] = {}

encode = msgspec.json.Encoder().encode


class Damaged(Exception):
    """An event that cannot be read or applied. Nothing ever skips one."""

    def __init__(self, version: int, cause: object) -> None:
        super().__init__(f"Event {version} cannot be replayed: {cause}")
        self.version = version


def stored(game: AnyGame, event: Event) -> tuple[str, bytes]:
    return event_type(game, event), encode(event)


@cache
def decoder(kind: Any, game: AnyGame) -> Callable[[bytes], Any]:
    """For a generic Struct that holds the game's actions, such as `Step` or `Hand`."""
    return msgspec.json.Decoder(kind[in_a_slot(game)]).decode


def current_body(link: Link) -> bytes:
    if link.format > FORMAT:
        raise Damaged(link.version, f"a newer release wrote it, in format {link.format}")
    body = link.body
    for earlier in range(link.format, FORMAT):
        body = UPCASTS[earlier](link.type, body)
    return body


def decoded(game: AnyGame, link: Link) -> Step | Correction:
    event: Step | Correction = decoder(Correction if link.type in CORRECTED else Step, game)(
        current_body(link)
    )
    return event


def opening_in(link: Link) -> Opening:
    return msgspec.json.decode(current_body(link), type=Opening)


def begin(first: Link) -> Timeline:
    try:
        return Timeline.opening(opening_in(first))
    except Exception as error:
        raise Damaged(first.version, repr(error)) from error


def applying(timeline: Timeline, links: Iterable[Link]) -> Iterator[Step | Correction]:
    """Takes each event into the timeline, and yields it."""
    game = timeline.table.game
    step, correction = decoder(Step, game), decoder(Correction, game)
    for link in links:
        try:
            body = link.body if link.format == FORMAT else current_body(link)
            event = correction(body) if link.type in CORRECTED else step(body)
            if event.slot != timeline.next_slot:
                raise Damaged(timeline.version + 1, "it is missing or out of place")
            timeline.apply(event, link.recorded_at)
        except Damaged:
            raise
        except Exception as error:
            raise Damaged(link.version, repr(error)) from error
        yield event


def folded(links: list[Link]) -> Timeline:
    """A table's whole timeline, in memory, from its events alone."""
    timeline = begin(links[0])
    for _ in applying(timeline, links[1:]):
        pass
    return timeline
