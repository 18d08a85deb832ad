"""Every route, with every role and with another club's token."""

import re
from dataclasses import replace

import pytest
import requests

from events.refusal import Refusal
from service.api import ROUTES
from service.http.gate import MOST_FAILED_SIGN_INS, Gate
from tests.support.api import Client, Club
from tests.support.imports import job
from tests.support.members import Member
from tests.support.records import scores
from tests.support.tarot import act
from tests.support.tournaments import Tournament

# By the contract, not by the code: a viewer reads, disputes and audits; a recorder also keeps tables,
# players and payments. Every other write is an owner's.
VIEWER_POSTS = ("/replay", "/qr-codes", "/audits", "/what-if")
# These speak for a player, so it takes that player's own token.
PLAYERS_POSTS = ("/agreements", "/retractions", "/remittances", "/answers", "/looks")
RECORDER_WRITES = (
    "/tables",
    "/actions",
    "/preview",
    "/players",
    "/players/<player>",
    "/presets",
    "/presets/<preset>",
    "/payments",
    "/expenses",
    "/imports",
    "/withdrawal",
    "/reinstatement",
    "/tournaments",
    "/scorers",
    "/rematch",
)
EXAMPLES = {(route.method, route.path): route.example for route in ROUTES}
ROLES = ("viewer", "recorder", "owner", "admin")


def least_role(route):
    if route.method == "GET":
        return "owner" if route.path.endswith(("/tokens", "/backup", "/backups")) else "viewer"
    if route.path in ("/clubs", "/restorations"):
        return "admin"
    if "<tournament>" in route.path:
        return "owner" if route.path.endswith(("/fees", "/prizes", "/public-link")) else "recorder"
    if route.path.endswith(VIEWER_POSTS):
        return "viewer"
    return "recorder" if route.path.endswith(RECORDER_WRITES) else "owner"


def furnished(admin, path=None):
    """A club, and something of its own for each part of that path, or else of any."""
    club = Club(admin)
    table = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1), act("close"), rate="1")
    parts = {
        "club": club.id,
        "table": table.removeprefix("/tables/"),
        "player": club.players["Eve"],
        "int:number": "1",
    }
    posts = {
        "job": (f"{table}/audits", None),
        "token": (f"{club.path}/tokens", {"role": "viewer"}),
        "preset": (f"{club.path}/presets", {"name": "a", "game": "tally", "rules": {}}),
        "payment": (f"{club.path}/payments", {"from": "Ben", "to": "Ann", "amount": 1}),
        "posting": (f"{club.path}/postings", EXAMPLES["POST", "/clubs/<club>/postings"]),
        "expense": (f"{club.path}/expenses", EXAMPLES["POST", "/clubs/<club>/expenses"]),
        "batch": (f"{club.path}/dues", {"amount": 1}),
        "season": (f"{club.path}/seasons", {"name": "Spring", "from": "2026-03-01", "until": "2026-05-31"}),
    }
    for part, post in posts.items():
        if path is None or f"<{part}>" in path:
            made = club.owner.post(*post)
            parts[part] = made["items"][0]["batch"] if part == "batch" else made["id"]
    return club, parts


def with_something_to_take_back(club, route):
    """Only an owner could withdraw the table that has been played at."""
    if "<tournament>" in route.path or route.path.endswith("/scorers"):
        return a_tournament_ready_for(club, route)
    if "<imported>" in route.path:
        return {"imported": job(club, "Ann,Ben\n5,-5")["id"]}
    if "<game>" in route.path:
        return {
            "game": club.owner.post(f"{club.path}/games", EXAMPLES["POST", "/clubs/<club>/games"])["name"]
        }
    if route.path.endswith("/rematch"):
        won = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1), rules={"target": 1})
        return {"table": won.removeprefix("/tables/")}
    if route.path.endswith(("/withdrawal", "/reinstatement")):
        table = club.table("tally")
        if route.path.endswith("/reinstatement"):
            club.owner.post(f"{table}/withdrawal")
        return {"table": table.removeprefix("/tables/")}
    return {}


def for_ann(club, route, parts):
    if "table" in route.example:
        route = replace(route, example=route.example | {"table": parts["table"]})
    remittance = Member(club, "Ben").remit("Ann", 1).json()["id"]
    return route, parts | {"player": club.players["Ann"], "remittance": remittance}


def a_tournament_ready_for(club, route):
    evening = Tournament(club, 5)
    parts = {"tournament": evening.id}
    if not route.path.endswith("/cancellation"):
        parts["table"] = evening.draw()[0]["id"]
    if "<penalty>" in route.path:
        parts["penalty"] = evening.post("penalties", player="Ann", points=1)["penalties"][0]["id"]
    if route.path.endswith("/prizes"):
        evening.post("finish")
    return parts


def send(client, route, parts):
    path = re.sub("<(.*?)>", lambda part: parts[part[1]], route.path)
    if route.types.get("body") is bytes:
        return client.request(route.method, path, data=b"Ann,Ben\n1,-1\n")
    return client.request(route.method, path, route.example)


@pytest.fixture(scope="module")
def stranger(live):
    return furnished(Client(live.url, live.admin_token))


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: f"{route.method} {route.path}")
def test_a_route_admits_only_its_roles_and_only_its_club(admin, stranger, route):
    club, parts = furnished(admin, route.path)
    parts |= with_something_to_take_back(club, route)
    if is_personal := route.method == "POST" and route.path.endswith(PLAYERS_POSTS):
        route, parts = for_ann(club, route, parts)
    assert send(Client(admin.url, ""), route, parts).status_code == 401
    if "<" in route.path:
        their_club, theirs = stranger
        for client in (their_club.owner, their_club.viewer):
            assert send(client, route, parts).json()["code"] == "not_found"
        # Nor does a path that starts at home lead abroad.
        if re.search("<club>.*<(?!int)", route.path):
            assert send(their_club.owner, route, parts | {"club": theirs["club"]}).status_code == 404

    if is_personal:
        assert [send(client, route, parts).status_code for client in (club.viewer, club.recorder)] == [
            403
        ] * 2
        assert send(Member(club, "Ann"), route, parts).status_code == route.status
        return
    least = ROLES.index(least_role(route))
    for rank, client in enumerate((club.viewer, club.recorder, club.owner, admin)):
        response = send(client, route, parts)
        if rank < least:
            assert response.status_code == 403, ROLES[rank]
        elif rank == least:
            assert response.status_code == route.status, response.text
        else:
            assert response.status_code not in (401, 403, 500), ROLES[rank]


def test_a_player_of_another_club_cannot_be_named(club, stranger):
    body = {"game": "tally", "players": ["Ann", stranger[1]["player"]]}
    problem = club.owner.refused("POST", f"{club.path}/tables", body)
    assert problem["code"] == "unknown_player"
    assert "Eve" not in problem["detail"]


def test_guessing_stops_a_short_admin_token_but_never_a_random_one(club, live_db):
    gate = Gate("short")

    def refusal(secret, address="guesser"):
        with pytest.raises(Refusal) as refused:
            gate.caller(live_db, f"Bearer {secret}", address)
        return refused.value.code

    assert {refusal("the same revoked token") for _ in range(100)} == {"unauthorized"}
    assert {refusal(guess) for guess in range(1, MOST_FAILED_SIGN_INS)} == {"unauthorized"}
    assert refusal("one more") == refusal("short") == "too_many_sign_ins"
    assert gate.caller(live_db, f"Bearer {club.viewer.token}", "guesser").role == "viewer"
    assert gate.caller(live_db, "Bearer short", "somebody else").role == "owner"


@pytest.mark.parametrize(
    ("method", "path", "content", "status", "code"),
    [
        ("GET", "/nowhere", None, 404, "not_found"),
        ("GET", "/tables/%00", None, 404, "not_found"),
        ("PUT", "/clubs", None, 405, "method_not_allowed"),
        ("GET", "/clubs?limit=0", None, 422, "invalid_request"),
        ("GET", "/clubs?cursor=x", None, 422, "invalid_request"),
        ("POST", "/clubs", b"{", 400, "invalid_json"),
        ("POST", "/clubs", b"[" * 100_000, 400, "invalid_json"),
        ("POST", "/clubs", b" " * (2**20 + 1), 413, "too_large"),
        ("POST", "/clubs", iter([b" " * 2**19] * 3), 413, "too_large"),
        ("POST", "/clubs", b'{"name": "a", "currency": "chips"}', 422, "invalid_request"),
    ],
    ids=lambda value: str(value)[:16] if isinstance(value, str | int) else "",
)
def test_every_error_is_a_problem(admin, method, path, content, status, code):
    problem = admin.refused(method, path, data=content)
    assert (problem["status"], problem["code"]) == (status, code)


def test_a_body_may_come_in_chunks(admin):
    assert admin.post("/clubs", data=iter([b'{"name":', b'"In pieces"}']))["name"] == "In pieces"


def test_a_wrong_method_is_told_the_right_ones(admin):
    assert admin.request("PUT", "/clubs").headers["Allow"] == "GET, HEAD, OPTIONS, POST"


def test_a_batch_has_a_limit(club):
    table = club.table("tally", "Ann Ben")
    problem = club.recorder.refused("POST", f"{table}/actions", {"actions": [scores(Ann=0, Ben=0)] * 501})
    assert "1 to 500" in problem["detail"]


@pytest.mark.parametrize(
    "path", ["/healthz", "/readyz", "/docs", "/openapi.json", "/docs/swagger-ui-bundle.js"]
)
def test_the_root_needs_no_token(live, path):
    with requests.Session() as session:
        session.trust_env = False
        assert session.get(live.url + path).status_code == 200
