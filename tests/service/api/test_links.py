"""Links that have names, can be shown again, and say when they were used; and the cookie that keeps them."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
import requests

from tests.support.api import Client, eventually
from tests.support.records import scores


def listed(club, token):
    return next(one for one in club.owner.items(f"{club.path}/tokens") if one["id"] == token["id"])


def test_the_invitation_is_one_token_until_it_is_revoked(club, live_db):
    def show(_=None):
        return Client(club.owner.url, club.owner.token).post(f"{club.path}/invitation")

    with ThreadPoolExecutor(4) as phones:
        first, *others = phones.map(show, range(4))
    assert {other["token"] for other in others} == {first["token"]}
    assert len(club.owner.items(f"{club.path}/tokens")) == 3 + 1
    assert Client(club.owner.url, first["token"]).get("/me")["role"] == "viewer"
    (stored,) = live_db.execute("SELECT tokens::text FROM tokens WHERE id = %s", [first["id"]]).fetchone()
    assert first["token"] not in stored

    club.owner.request("DELETE", f"{club.path}/tokens/{first['id']}")
    assert first["token"] != show()["token"] == show()["token"]
    assert Client(club.owner.url, first["token"]).refused("GET", "/me")["code"] == "unauthorized"


def test_each_member_has_one_link_however_often_the_sheet_is_made(club):
    def sheet(**body):
        made = club.owner.post(f"{club.path}/member-links", body)["items"]
        return {link["player"]: link["token"] for link in made}

    first = sheet(players=["ben"])
    club.owner.post(f"/players/{club.players['Eve']}/anonymise")
    club.owner.post(f"/players/{club.players['Ben']}/merge", {"into": "Ann"})
    everybody = sheet()
    assert list(everybody) == ["Ann", "Cy", "Dee"] and len(set(everybody.values())) == 3
    club.owner.post(f"{club.path}/players", {"name": "Flo"})
    assert sheet() == everybody | sheet(players=["Flo"])

    me = Client(club.owner.url, first["Ben"]).get("/me")
    assert (me["role"], me["player"], me["player_id"]) == ("viewer", "Ann", club.players["Ann"])


def test_a_remembered_reply_holds_no_members_secret(club):
    ask = {"path": f"{club.path}/member-links", "headers": {"Idempotency-Key": "sheet"}}
    assert all(link["token"] for link in club.owner.post(**ask)["items"])
    assert [link["token"] for link in club.owner.post(**ask)["items"]] == [None] * 5


def test_a_name_can_be_changed_and_goes_with_its_players(club):
    token = club.owner.post(f"{club.path}/tokens", {"role": "viewer", "player": "Cy", "name": "Tablet"})
    assert listed(club, token)["name"] == "Tablet"
    assert (
        club.owner.patch(f"{club.path}/tokens/{token['id']}", {"name": "Cy's phone"})["name"] == "Cy's phone"
    )
    club.owner.request("DELETE", f"{club.path}/tokens/{token['id']}")
    revoked = listed(club, token)
    club.owner.post(f"/players/{club.players['Cy']}/anonymise")
    assert listed(club, token) == revoked | {"name": None, "player": "Former player 1"}


def test_use_is_noted_once_and_not_with_every_action(club, live_db):
    table = club.table("tally", "Ann Ben")
    token = club.owner.post(f"{club.path}/tokens", {"role": "recorder"})
    assert listed(club, token)["last_used_at"] is None
    phone = Client(club.owner.url, token["token"])
    phone.post(f"{table}/actions", scores(Ann=1, Ben=-1))
    used = datetime.fromisoformat(eventually(lambda: listed(club, token)["last_used_at"]))
    assert abs(datetime.now(UTC) - used) < timedelta(minutes=2)

    rows_version = "SELECT xmin::text FROM tokens WHERE id = %s", [token["id"]]
    before = live_db.execute(*rows_version).fetchone()
    for _ in range(10):
        phone.post(f"{table}/actions", scores(Ann=1, Ben=-1))
    assert live_db.execute(*rows_version).fetchone() == before


def test_the_api_still_lets_an_owner_revoke_their_only_link(club):
    own = club.owner.get("/me")["token_id"]
    assert club.owner.request("DELETE", f"{club.path}/tokens/{own}").status_code == 204


@pytest.fixture
def browser():
    with requests.Session() as session:
        session.trust_env = False
        yield session


def test_the_cookie_goes_back_to_the_pages_and_opens_nothing(browser, club, live):
    kept, ours = f"{live.url}/kept/links", {"Casekeeper-Origin": live.url}
    cookie = browser.put(kept, json=[club.owner.token], headers=ours).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Strict", "Path=/kept/links"} <= set(cookie.split("; "))
    assert "Secure" not in cookie
    assert browser.get(kept, headers=ours).json() == [club.owner.token]

    assert browser.get(f"{live.url}/api/v1/me", headers={"Cookie": cookie.split(";")[0]}).status_code == 401
    for headers in ({}, ours | {"Origin": "http://elsewhere.example"}, {"Casekeeper-Origin": "http://[:x"}):
        assert browser.get(kept, headers=headers).status_code == 403
        assert browser.put(kept, json=[], headers=headers).status_code == 403
    asking = {"Origin": "http://elsewhere.example", "Access-Control-Request-Method": "GET"}
    assert "Access-Control-Allow-Origin" not in browser.options(kept, headers=asking).headers

    browser.put(kept, headers=ours)
    assert browser.get(kept, headers=ours).json() is None


def test_the_cookie_is_secure_behind_https_and_within_a_browsers_limit(browser, live):
    kept, ours = f"{live.url}/kept/links", {"Casekeeper-Origin": "https://cards.example"}
    cookie = browser.put(kept, data=b"1" * 2800, headers=ours).headers["Set-Cookie"]
    assert "Secure" in cookie and len(cookie) <= 4096
    assert browser.put(kept, data=b"1" * 2801, headers=ours).json()["code"] == "too_large"
