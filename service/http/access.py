"""Who is calling, and whether what their path names is theirs."""

import hmac
import re
from collections.abc import Callable
from threading import Lock
from typing import Any, Literal

from cachetools import TTLCache

from events.refusal import Refusal
from events.store import clubs, jobs, log, players, tokens
from events.store.clubs import Club
from events.store.database import Connection
from events.store.players import Member
from events.store.tokens import Role
from service.http.call import ADMIN, AtTable, Call, Caller

Needs = Role | Literal["admin"]

MOST_FAILED_SIGN_INS = 30
_RANKS: tuple[Needs, ...] = ("viewer", "recorder", "owner", "admin")
_ID = re.compile(r"[a-z]{2}_[0-9a-f]{16}")
# No limit is needed to protect a token this long, so a guesser cannot lock its holder out.
_UNGUESSABLE = 32


class Gate:
    def __init__(self, admin_token: str | None) -> None:
        self._admin = tokens.hashed(admin_token) if admin_token else b""
        self._admin_is_guessable = len(admin_token or "") < _UNGUESSABLE
        # Distinct wrong tokens by address: a phone that keeps sending a revoked one is not guessing.
        self._guesses: TTLCache[str, set[bytes]] = TTLCache(10_000, ttl=60)
        self._lock = Lock()

    def caller(self, db: Connection, authorization: str, address: str) -> Caller:
        scheme, _, secret = authorization.strip().partition(" ")
        if scheme.lower() != "bearer" or not (secret := secret.strip()):
            raise Refusal("unauthorized", "Send a token, as `Authorization: Bearer TOKEN`.")
        hashed = tokens.hashed(secret)
        if hmac.compare_digest(hashed, self._admin):
            if not (self._admin_is_guessable and len(self._guesses_from(address)) >= MOST_FAILED_SIGN_INS):
                return Caller(ADMIN, "owner", None)
        elif token := tokens.bearing(db, secret):
            return Caller(token.id, token.role, token.club_id, token.player)
        guesses = self._guesses_from(address)
        if len(guesses) >= MOST_FAILED_SIGN_INS:
            raise Refusal("too_many_sign_ins", "Too many wrong tokens came from this address. Wait a minute.")
        guesses.add(hashed)
        raise Refusal("unauthorized", "This token is unknown, or has been revoked.")

    def _guesses_from(self, address: str) -> set[bytes]:
        with self._lock:
            return self._guesses.setdefault(address, set())


def require(caller: Caller, needs: Needs) -> None:
    has: Needs = "admin" if caller.club_id is None else caller.role
    if _RANKS.index(has) < _RANKS.index(needs):
        token = "the admin token" if needs == "admin" else f"the role {needs}"
        raise Refusal("forbidden", f"This needs {token}; yours is {caller.role}.")


def found(call: Call, name: str, sent: Any, *, writing: bool) -> Any:
    """What a part of the path names. Another club's things are not there at all."""
    if not isinstance(sent, str):
        return sent
    thing = _FINDERS.get(name, lambda _, id_, __: id_)(call, sent, writing) if _ID.fullmatch(sent) else None
    if thing is None:
        raise Refusal("not_found", f"There is no such {name}.")
    return thing


def _club(call: Call, club_id: str | None, writing: bool = False) -> Club | None:
    club = clubs.find(call.db, club_id) if club_id and call.caller.club_id in (None, club_id) else None
    if club:
        call.names = players.names(call.db, club)
    return club


def _table(call: Call, table_id: str, writing: bool) -> AtTable | None:
    stream = log.find(call.db, table_id, lock=writing) if table_id.startswith("tb_") else None
    club = _club(call, stream.club_id) if stream else None
    return AtTable(call, club, stream) if stream and club else None


def _player(call: Call, player_id: str, writing: bool) -> Member | None:
    return players.member(call.db, player_id) if _club(call, players.club_of(call.db, player_id)) else None


def _job(call: Call, job_id: str, writing: bool) -> jobs.Job | None:
    job = jobs.find(call.db, job_id)
    return job if job and (_club(call, job.club_id) or call.caller.club_id is None) else None


_FINDERS: dict[str, Callable[[Call, str, bool], object]] = {
    "club": _club,
    "table": _table,
    "player": _player,
    "job": _job,
}
