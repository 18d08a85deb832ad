"""Whether what a request's path names is the caller's, and whether their role will do."""

import re
from collections.abc import Callable
from typing import Any, Literal

from flask import request

from events.languages import message
from events.refusal import Refusal
from events.store import clubs, jobs, log, players
from events.store.admission import Admission, admit
from events.store.clubs import Club
from events.store.players import Member
from events.store.tokens import Role
from events.store.tournaments import is_tournament
from service.http import scorers
from service.http.at_tournament import AtTournament
from service.http.call import AtTable, Call, Caller
from service.http.gate import Gate, bearer_of, secret_in

Needs = Role | Literal["admin"]

_RANKS: tuple[Needs, ...] = ("viewer", "recorder", "owner", "admin")
_NAMED = ("club", "game", "job", "player", "table", "tournament")
_ID = re.compile(r"[a-z]{2}_[0-9a-f]{16}")


def require(caller: Caller, needs: Needs) -> None:
    has: Needs = "admin" if caller.club_id is None else caller.role
    if _RANKS.index(has) < _RANKS.index(needs):
        raise Refusal("forbidden", message(f"access.needs_{needs}"))


def admitted(call: Call, gate: Gate, path: dict[str, Any], needs: Needs, *, writing: bool) -> dict[str, Any]:
    """Sets the caller, and gives what each part of the path names.

    Ownership comes before role, so that a refusal tells nothing of another club.
    """
    authorization, table = request.headers.get("Authorization", ""), path.get("table", "")
    secret, admission = secret_in(authorization), None
    if _ID.fullmatch(table) and not is_tournament(table):
        admission = admit(call.db, table, secret, any_club=gate.is_admin(secret), lock=writing)
    if admission and admission.token:
        call.caller = bearer_of(admission.token)
    else:
        call.caller = gate.caller(call.db, authorization, request.remote_addr or "")
    gate.on_use(call.caller.token_id)
    found = {
        name: _table(call, admission) if name == "table" else _found(call, name, sent)
        for name, sent in path.items()
    }
    for name in (name for name, thing in found.items() if thing is None):
        raise Refusal("not_found", message(f"access.no_such_{name if name in _NAMED else 'thing'}"))
    if call.caller.table:
        scorers.require_own(call.db, call.caller.table)
    require(call.caller, needs)
    return found


def _found(call: Call, name: str, sent: Any) -> object:
    """Another club's things are not there at all. An id that has no finder is the view's to look up."""
    if not isinstance(sent, str):
        return sent
    if name == "game":
        return sent if sent.isidentifier() else None
    return _FINDERS.get(name, lambda _, id_: id_)(call, sent) if _ID.fullmatch(sent) else None


def _table(call: Call, admission: Admission | None) -> AtTable | None:
    if admission is None:
        return None
    _enter(call, admission.club)
    return AtTable(call, admission.club, admission.stream)


def _club(call: Call, club_id: str | None) -> Club | None:
    club = clubs.find(call.db, club_id) if club_id and call.caller.club_id in (None, club_id) else None
    if club:
        _enter(call, club)
    return club


def _enter(call: Call, club: Club) -> None:
    call.club_id, call.names, call.zone = club.id, players.names(call.db, club), club.zone


def _player(call: Call, player_id: str) -> Member | None:
    return players.member(call.db, player_id) if _club(call, players.club_of(call.db, player_id)) else None


def _tournament(call: Call, id_: str) -> AtTournament | None:
    stream = log.find(call.db, id_) if is_tournament(id_) else None
    club = _club(call, stream.club_id) if stream else None
    return AtTournament(call, club, id_) if club else None


def _job(call: Call, job_id: str) -> jobs.Job | None:
    job = jobs.find(call.db, job_id)
    return job if job and (_club(call, job.club_id) or call.caller.club_id is None) else None


_FINDERS: dict[str, Callable[[Call, str], object]] = {
    "club": _club,
    "player": _player,
    "job": _job,
    "tournament": _tournament,
}
