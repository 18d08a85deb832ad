"""Actions over HTTP: batches, races, repeats and the past."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import psycopg
import pytest

from tests.support.api import Client
from tests.support.records import answer, correct, scores
from tests.support.tarot import FOUR, act, made

WON = scores(Ann=1, Ben=-1)


def at_once(club, path, bodies, headers):
    """The responses to requests that start together, each on its own connection."""
    barrier = Barrier(len(bodies))

    def send(body):
        client = Client(club.recorder.url, club.recorder.token)
        client.get("/me")
        barrier.wait()
        return client.request("POST", f"{path}/actions", body, headers=headers)

    with ThreadPoolExecutor(len(bodies)) as threads:
        return list(threads.map(send, bodies))


def test_an_acknowledged_action_is_in_every_projection(club):
    table = club.table("overtrumps")
    reply = club.recorder.post(f"{table}/actions", made("ben", 30))
    balances = {"Ann": -10, "Ben": 30, "Cy": -10, "Dee": -10}
    assert (reply["version"], reply["actions"], reply["balances"]) == (2, [1], balances)
    assert reply["next"]["player"] == "Ben"
    state = club.viewer.get(table)
    assert state["balances"] == club.viewer.get(f"{table}/report")["hands"][0]["scores"] == balances
    assert state["seats"] == [{"id": club.players[name], "name": name} for name in FOUR.split()]
    ledger = club.viewer.items(f"{table}/ledger", limit=2)
    assert [(line["from"], line["to"], line["amount"], line["hand"], line["version"]) for line in ledger] == [
        (defender, "Ben", 10, 1, 2) for defender in ("Cy", "Dee", "Ann")
    ]
    (listed,) = club.viewer.items(f"{club.path}/tables")
    assert (listed["version"], listed["balances"]) == (2, balances)


def test_of_racing_writers_with_one_if_match_exactly_one_wins(club):
    table = club.table("tally", "Ann Ben")
    etag = club.recorder.request("GET", table).headers["ETag"]
    responses = at_once(club, table, [WON] * 8, {"If-Match": etag})
    assert sorted(response.status_code for response in responses) == [201] + [412] * 7
    assert club.viewer.get(table)["balances"]["Ann"] == 1


def test_racing_writers_without_if_match_all_get_their_turn(club):
    table = club.table("tally", "Ann Ben")
    responses = at_once(club, table, [WON] * 8, {})
    assert sorted(response.json()["actions"][0] for response in responses) == list(range(1, 9))


def test_a_repeated_request_is_stored_once_and_gets_the_first_reply(club):
    table = club.table("tally", "Ann Ben")
    responses = at_once(club, table, [WON] * 8, {"Idempotency-Key": "tap", "If-Match": "1"})
    assert {(response.status_code, response.text) for response in responses} == {(201, responses[0].text)}
    assert club.viewer.get(table)["version"] == 2


def test_a_key_belongs_to_one_token_one_route_and_one_body(club):
    table, other = club.table("tally", "Ann Ben"), club.table("tally", "Ann Ben")
    key = {"headers": {"Idempotency-Key": "tap"}}
    club.recorder.post(f"{table}/actions", WON, **key)
    assert club.recorder.post(f"{table}/actions", dict(reversed(WON.items())), **key)["version"] == 2
    assert club.recorder.refused("POST", f"{table}/actions", scores(Ann=2, Ben=-2), **key)["status"] == 422
    assert club.owner.post(f"{table}/actions", WON, **key)["version"] == 3
    assert club.recorder.post(f"{other}/actions", WON, **key)["version"] == 2
    assert club.viewer.get(table)["balances"]["Ann"] == 2


def test_a_refusal_does_not_use_up_a_key(club):
    table, key = club.table("tally", "Ann Ben"), {"headers": {"Idempotency-Key": "tap"}}
    assert club.recorder.refused("POST", f"{table}/actions", scores(Ann=1), **key)["code"] == "unbalanced"
    assert club.recorder.post(f"{table}/actions", WON, **key)["version"] == 2


def test_a_refused_batch_leaves_nothing(club):
    table = club.table("tally", "Ann Ben")
    batch = {"actions": [WON, act("dispute", hand=1, claim="no"), scores(Ann=1, Zed=-1)]}
    problem = club.recorder.refused("POST", f"{table}/actions", batch)
    assert (problem["status"], problem["code"], problem["action"]) == (422, "unknown_player", 3)
    assert club.viewer.get(table)["version"] == len(club.viewer.items(f"{table}/events")) == 1
    assert club.viewer.items(f"{table}/ledger") == club.viewer.items(f"{club.path}/disputes") == []


def test_a_preview_scores_without_storing(club):
    table = club.table("overtrumps")
    assert club.recorder.post(f"{table}/preview", made("Ben", 30))["hands"][0]["scores"]["Ben"] == 30
    assert club.viewer.get(table)["version"] == 1


def test_the_past_is_read_as_it_was_before_a_correction(club):
    table = club.table("tally", "Ann Ben", WON, WON, correct(1, scores(Ann=5, Ben=-5)))
    assert [club.viewer.get(table, at=version)["balances"]["Ann"] for version in (1, 2, 3, 4)] == [0, 1, 2, 6]
    assert club.viewer.refused("GET", f"{table}?at=5")["code"] == "invalid_request"


def test_an_etag_changes_with_the_version_the_view_and_the_names(club):
    table = club.table("tally", "Ann Ben")

    def etag(client):
        return client.request("GET", table).headers["ETag"]

    first = etag(club.recorder)
    assert club.recorder.request("GET", table, headers={"If-None-Match": first}).status_code == 304
    assert etag(club.viewer) != first
    club.recorder.patch(f"/players/{club.players['Ann']}", {"name": "Anne"})
    assert (renamed := etag(club.recorder)) != first
    club.recorder.post(f"{table}/actions", scores(Anne=1, Ben=-1), headers={"If-Match": first})
    assert etag(club.recorder) not in (first, renamed)


def test_a_hands_history_says_who_changed_what_and_why(admin, club):
    table = club.table("overtrumps", FOUR, made("Ben", 30))
    cys = Client(
        admin.url, club.owner.post(f"{club.path}/tokens", {"role": "recorder", "player": "cy"})["token"]
    )
    cys.post(f"{table}/actions", correct(1, made("Ben", 32), reason="miscounted"))
    (change,) = club.viewer.get(f"{table}/hands/1")["history"]
    assert (change["by"]["player"], change["reason"]) == ("Cy", "miscounted")
    assert change["changes"] == [{"action": 1, "was": [made("Ben", 30)], "now": [made("Ben", 32)]}]
    ledger = club.viewer.items(f"{table}/ledger")
    assert [(line["amount"], line["reverses"]) for line in ledger[3:]] == [
        (10, 1),
        (10, 2),
        (10, 3),
        *[(12, None)] * 3,
    ]


def test_a_follower_fetches_only_the_hands_that_changed(club):
    table = club.table("tally", "Ann Ben", WON, WON, WON, correct(2, scores(Ann=5, Ben=-5)))
    assert [hand["number"] for hand in club.viewer.items(f"{table}/hands", after=3)] == [2, 3]


def test_time_of_play_is_kept_apart_from_time_of_entry(club):
    late = WON | {"played_at": "2020-03-14T23:30:00+01:00"}
    table = club.table("tally", "Ann Ben", WON, late, played_at="2020-03-14")
    played = [hand["played_at"] for hand in club.viewer.items(f"{table}/hands")]
    assert played == ["2020-03-14T00:00:00Z", "2020-03-14T22:30:00Z"]
    assert all(event["recorded_at"] > "2025" for event in club.viewer.items(f"{table}/events"))


def test_an_exported_record_replays_to_the_same_report(club):
    bet = act("bet", "Ben", on="K", stake=4)
    actions = [
        act("deal"),
        act("soda", card="2"),
        bet,
        act("turn", cards="3 K"),
        correct(3, bet | {"stake": 6}),
    ]
    table = club.table("faro", "Ann Ben", *actions, act("end"), rate="0.50", preset="saloon")
    record = club.viewer.get(f"{table}/record")
    assert record["actions"][2]["id"] == record["actions"][4]["changes"][0]["with"][0]["id"]
    report = club.viewer.get(f"{table}/report")
    report["hands"][0]["actions"][0]["action"]["played_at"] = report["hands"][0]["played_at"]
    assert answer(record) == club.viewer.post("/replay", record) == report


@pytest.mark.parametrize(
    "statement", ["UPDATE events SET type = ''", "DELETE FROM events", "TRUNCATE events"]
)
def test_the_log_refuses_to_be_rewritten(live_db, statement):
    with pytest.raises(psycopg.errors.RaiseException, match="append-only"):
        live_db.execute(statement)
