"""A tournament's events to and from their stored bytes."""

from collections.abc import Sequence
from typing import Any

from events.clubs.reckoning import Current
from events.languages import message
from events.store.chain import Link
from events.store.codec import Damaged, current_body
from events.stored import reader
from events.tournaments.log import TYPES, Opened
from events.tournaments.state import Tournament, evolve, opened

PREFIX = "tn"

_KINDS = {name: kind for kind, name in TYPES.items()}


def is_tournament(stream: str) -> bool:
    return stream.startswith(f"{PREFIX}_")


def decoded(link: Link) -> Any:
    try:
        event = reader(_KINDS[link.type])(current_body(link))
    except (KeyError, ValueError) as error:
        raise Damaged(link.version, repr(error)) from error
    if isinstance(event, Opened) != (link.version == 1):
        raise Damaged(link.version, message("log.moved"))
    return event


def folded(links: Sequence[Link], current: Current = str) -> Tournament:
    for version, link in enumerate(links or [None], 1):
        if link is None or link.version != version:
            raise Damaged(version, message("log.missing_or_moved"))
    first, *later = links
    tournament = opened(decoded(first), first.recorded_at, current)
    for link in later:
        tournament = evolve(tournament, decoded(link), link.recorded_at, current)
    return tournament
