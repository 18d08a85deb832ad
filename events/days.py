"""Days and times in a club's time zone.

A time is stored with the offset that the club had when it was entered, and a bare date as that day's
midnight. So a stored time whose own clock reads midnight is a day, and stays that day in any later zone.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import available_timezones

from events.languages import message

# The furthest that a change of zone can move the start of a day.
_FURTHEST_SHIFT = timedelta(hours=27)

_zone: ContextVar[tzinfo] = ContextVar("zone", default=UTC)


@contextmanager
def reading_in(zone: tzinfo) -> Iterator[None]:
    """Within it, a date or time that is sent with no offset is in this zone."""
    before = _zone.set(zone)
    try:
        yield
    finally:
        _zone.reset(before)


def as_stored(sent: datetime) -> datetime:
    return local(sent, _zone.get())


def local(moment: datetime, zone: tzinfo) -> datetime:
    """By the zone's clock. The offset is a fixed one, since times in a zone compare by their clocks alone."""
    there = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    return there.replace(tzinfo=timezone(there.utcoffset() or timedelta()))


def dated(stored: datetime, zone: tzinfo) -> datetime:
    """A time from the log, in the zone that the club has today."""
    return local(stored.replace(tzinfo=None) if stored.time() == time.min else stored, zone)


def within(moment: datetime, since: datetime | None, until: datetime | None) -> bool:
    """`until` is exclusive."""
    return (since is None or since <= moment) and (until is None or moment < until)


def widened(since: datetime | None, until: datetime | None) -> tuple[datetime | None, datetime | None]:
    """Bounds for stored times, so that none is missed which `dated` would bring within the period."""
    return since and since - _FURTHEST_SHIFT, until and until + _FURTHEST_SHIFT


def start_of(day: date) -> datetime:
    return as_stored(datetime.combine(day, time.min))


def read_zone(sent: object) -> str:
    if isinstance(sent, str) and (name := _zones().get(sent.strip().casefold())):
        return name
    raise ValueError(message("shape.zone"))


@cache
def _zones() -> dict[str, str]:
    # These two are files of the machine's, and no places.
    return {name.casefold(): name for name in available_timezones() - {"localtime", "Factory"}}
