"""What the front and a route tell each other.

A thread is given only short work. A request that would keep one is put off, with nothing stored, and the
front gives it another turn. Under a plain WSGI server there is no `Turn`, and nothing is put off.
"""

from dataclasses import dataclass

from flask import Response

from events.store.feed import Cursor
from service.http.call import Caller

TURN = "casekeeper.turn"


@dataclass
class Turn:
    # False while a large body is still on its way.
    has_body: bool = True
    # False once the request has waited as long as any may for a lock.
    may_wait: bool = True
    # The front has the answer already, and it lacks only its headers and its line in the log.
    reply: Response | None = None


class PutOff(BaseException):
    """Not an `Exception`, since Flask would turn that into a reply."""


class Blocked(PutOff):
    """Another transaction holds a lock that this one needs."""


@dataclass
class Heavy(PutOff):
    """The caller may ask this, but it is work for a side process."""

    # Whose share of the side processes it takes.
    club_id: str | None
    largest_body: int


@dataclass
class Follows(PutOff):
    """The caller may follow this club's feed, which the front keeps open."""

    club_id: str
    caller: Caller
    cursor: Cursor
    opening: bytes
