import io
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from events.projections.rebuilding import rebuild
from events.projections.restoring import restore
from events.store.backups.writing import backup
from events.store.database import connect, one_snapshot
from tests.support.members import Member
from tests.support.money import id_of, tally
from tests.support.records import correct, scores
from tests.support.tarot import act


def agreed(club, table):
    return {
        (one["player"], one["hand"]): one["stands"] for one in club.viewer.get(f"{table}/agreements")["items"]
    }


def test_agreeing_is_an_event_that_neither_if_match_nor_undo_notices(club):
    table = club.table("tally", "Ann Ben", scores(Ann=5, Ben=-5))
    etag = club.recorder.request("GET", table).headers["ETag"]
    assert Member(club, "Ben").agree(table, 1).status_code == 201
    assert [
        e["data"]["scores"]
        for e in club.viewer.get(f"{club.path}/events")["items"]
        if e["type"] == "club.agreed"
    ] == [{"Ann": 5, "Ben": -5}]
    assert agreed(club, table) == {("Ben", 1): True}
    undone = club.recorder.post(f"{table}/actions", act("undo"), headers={"If-Match": etag})
    assert (undone["actions"], undone["balances"]) == ([2], {"Ann": 0, "Ben": 0})
    assert agreed(club, table) == {("Ben", 1): False}


def test_agreeing_does_not_wait_for_a_table_that_is_being_written_to(club, live_db):
    table, ben = tally(club, Ann=5, Ben=-5), Member(club, "Ben")
    with live_db.transaction():
        live_db.execute("SELECT FROM streams WHERE id = %s FOR NO KEY UPDATE", [id_of(table)])
        assert ben.agree(table, 1).status_code == 201


def test_the_totals_are_agreed_with_their_money(club):
    table, ben = tally(club, Ann=52, Ben=-52), Member(club, "Ben")
    seen = {"scores": {"Ann": 52, "Ben": -52}, "money": {"Ann": 260, "Ben": -260}}
    assert ben.agree(table, **seen).json()["code"] == "scores_changed"
    club.recorder.post(f"{table}/actions", act("close"))
    assert ben.get(f"{table}/agreements")["totals"] == seen
    assert ben.agree(table, **seen).ok
    for opening in ({"rate": "0.5"}, {"rules": {"low_wins": True}}):
        club.recorder.post(f"{table}/actions", correct(0, act("open", **opening)))
        assert agreed(club, table) == {("Ben", None): False}
        assert ben.agree(table, **seen).json()["code"] == "scores_changed"
        club.recorder.post(f"{table}/actions", act("undo"))
        assert agreed(club, table) == {("Ben", None): True}


def test_only_a_player_at_the_table_agrees_and_only_what_is_finished(club):
    table = club.table("overtrumps", "Ann Ben Cy Dee", act("deal"))
    body = {"table": id_of(table), "hand": 1, "scores": {}}
    assert club.owner.refused("POST", f"{club.path}/agreements", body)["code"] == "forbidden"
    assert Member(club, "Eve").agree(table, 1).json()["code"] == "not_at_the_table"
    ann = Member(club, "Ann")
    assert ann.agree(table, 1).json()["code"] == "scores_changed"
    assert ann.agree(table, 2, scores={}).json()["code"] == "not_found"
    club.owner.post(f"{table}/withdrawal")
    assert ann.agree(table, 1).json()["code"] == "table_withdrawn"


def test_taps_at_once_make_one_event_and_there_is_an_end_to_changing_ones_mind(club):
    table, phones = tally(club, Ann=5, Ben=-5), [Member(club, "Ben") for _ in range(4)]
    with ThreadPoolExecutor() as pool:
        assert len({reply.json()["at"] for reply in pool.map(lambda one: one.agree(table, 1), phones)}) == 1
    ben = phones[0]
    for _ in range(19):
        ben.retract(table, 1)
        assert ben.agree(table, 1).ok
    ben.retract(table, 1)
    assert ben.agree(table, 1).json()["code"] == "too_many_agreements"


def test_an_agreement_follows_a_merge(club):
    table, ben = tally(club, Ann=5, Ben=-5), Member(club, "Ben")
    ben.agree(table, 1)
    club.owner.post(f"{ben.path}/merge", {"into": "Eve"})
    assert agreed(club, table) == {("Eve", 1): True}
    ben.retract(table, 1)
    assert agreed(club, table) == {}


@pytest.mark.parametrize("seed", range(3))
def test_slips_mends_and_stale_screens_against_a_model(club, seed):
    """The model knows each hand as Ann's score, and each agreement as the score that was on the screen."""
    dice, table = random.Random(seed), club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1))
    phones = {name: Member(club, name) for name in ("Ann", "Ben")}
    hands, slots, said, before = {1: 1}, {1: 1}, {}, None
    screens = {name: dict(hands) for name in phones}
    for _ in range(50):
        name, amount, move = dice.choice(list(phones)), dice.randint(1, 3), dice.random()
        hand = dice.choice(list(screens[name]))
        if move < 0.1:
            (slots[len(hands) + 1],) = club.recorder.post(
                f"{table}/actions", scores(Ann=amount, Ben=-amount)
            )["actions"]
            hands, before = hands | {len(hands) + 1: amount}, None
        elif move < 0.3:
            club.recorder.post(f"{table}/actions", correct(slots[hand], scores(Ann=amount, Ben=-amount)))
            hands, before = hands | {hand: amount}, hands
        elif move < 0.4 and before:
            club.recorder.post(f"{table}/actions", act("undo"))
            hands, before = before, None
        elif move < 0.55:
            screens[name] = dict(hands)
        elif move < 0.65:
            phones[name].retract(table, hand)
            said.pop((name, hand), None)
        else:
            seen = screens[name][hand]
            reply = phones[name].agree(table, hand, scores={"Ann": seen, "Ben": -seen})
            assert reply.status_code == (201 if seen == hands[hand] else 409)
            said |= {(name, hand): seen} if reply.ok else {}
        assert agreed(club, table) == {key: seen == hands[key[1]] for key, seen in said.items()}


def test_an_audit_lists_what_came_after_an_agreement_or_the_close(club):
    table = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1), scores(Ann=9, Ben=-9), rate="0.25")
    cy = Member(club, "Cy", "recorder")
    cy.post(f"{table}/actions", correct(1, scores(Ann=2, Ben=-2), reason="before anybody agreed"))
    Member(club, "Ben").agree(table, 1)
    cy.post(f"{table}/actions", correct(1, scores(Ann=3, Ben=-3), reason="misheard"))
    cy.post(f"{table}/actions", scores(Ann=-1, Ben=1))
    (close,) = cy.post(f"{table}/actions", act("close"))["actions"]
    Member(club, "Ann").agree(table)
    cy.post(f"{table}/actions", act("dispute", hand=2, claim="it was more"))
    cy.post(f"{table}/actions", correct(2, scores(Ann=62, Ben=-62), reason="it was 62"))
    cy.post(f"{table}/actions", act("undo", action=close, reason="one more"))
    cy.post(f"{table}/actions", scores(Ann=4, Ben=-4))
    club.owner.post(f"{table}/withdrawal", {"reason": "a muddle"})

    late = club.viewer.result(f"{table}/audits")["late_changes"]
    assert [
        (c["kind"], c["reason"], c["by"]["player"], c["after_close"], c["agreed_by"], c["money"].get("Ben"))
        for c in late
    ] == [
        ("correction", "misheard", "Cy", False, ["Ben"], -25),
        ("correction", "it was 62", "Cy", True, ["Ann"], -1325),
        ("undo", "one more", "Cy", True, ["Ann"], None),
        ("play", "", "Cy", True, ["Ann"], -100),
        ("withdrawal", "a muddle", None, True, ["Ann"], 68 * 25),
    ]
    assert club.viewer.result(f"{club.path}/audits")["tables"][0]["late_changes"] == late


def test_what_players_said_is_audited_rebuilt_and_backed_up(club, live_db, database_url):
    table, ann, ben = tally(club, Ann=5, Ben=-5), Member(club, "Ann"), Member(club, "Ben")
    ben.agree(table, 1)
    ann.answer(ben.remit("Ann", 20).json()["id"], "decline")
    ben.remit("Ann", 25)
    ben.look(ben.news())

    def rows(db):
        tables = ("agreements", "remittances", "looks")
        return [sorted(db.execute(f"SELECT * FROM {name} WHERE club_id = %s", [club.id])) for name in tables]

    kept = rows(live_db)
    assert list(map(len, kept)) == [1, 2, 1]
    for damage in ("DELETE FROM agreements", "UPDATE remittances SET waiting = true"):
        live_db.execute(f"{damage} WHERE club_id = %s", [club.id])
        assert not club.viewer.result(f"{club.path}/audits")["ledger_ok"]
        rebuild(live_db, club.id)
        assert rows(live_db) == kept
    assert club.viewer.result(f"{club.path}/audits")["ledger_ok"]
    with one_snapshot(live_db):
        file = io.BytesIO(b"".join(backup(live_db, club.id)))
    with connect(database_url) as db:
        restore(db, file)
        assert rows(db) == kept
