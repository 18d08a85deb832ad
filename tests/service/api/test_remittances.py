import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.members import Member
from tests.support.money import owed, pay, tally, transfers


@pytest.fixture
def table(club):
    """Ben owes Ann 2.60."""
    return tally(club, played_at="2026-03-14", Ann=52, Ben=-52)


@pytest.fixture
def ann(club):
    return Member(club, "Ann")


@pytest.fixture
def ben(club):
    return Member(club, "Ben")


def books_version(club):
    return club.viewer.get(f"{club.path}/settlement")["books_version"]


def test_nothing_moves_until_the_payee_confirms(club, table, ann, ben):
    said = ben.remit("Ann", 260, table, reason="cash").json()
    assert owed(club) == {"Ann": 260, "Ben": -260}
    assert [club.viewer.get(f"{path}/settlement")["remittances"] for path in (table, club.path)] == [
        [said]
    ] * 2
    for other in (ben, Member(club, "Cy", "recorder")):
        assert other.answer(said["id"], "confirm").status_code == 403
    assert ann.answer(said["id"], "cancel").status_code == 403
    confirmed = ann.answer(said["id"], "confirm").json()
    (payment,) = club.viewer.get(f"{table}/settlement")["payments"]
    assert (payment["id"], payment["amount"], payment["reason"]) == (confirmed["payment_id"], 260, "cash")
    assert (owed(club), transfers(club, table)) == ({}, set())


def test_a_declined_payment_is_still_owed_and_the_payer_is_told_why(club, table, ann, ben):
    said = ben.remit("Ann", 260).json()["id"]
    ann.answer(said, "decline", reason="nothing came")
    assert ann.answer(said, "confirm").json()["code"] == "already_answered"
    (told,) = ben.news()["entries"]
    assert (told["kind"], told["amount"], told["money"], told["reason"]) == (
        "declined",
        260,
        0,
        "nothing came",
    )
    assert owed(club) == {"Ann": 260, "Ben": -260}


def test_double_taps_and_a_treasurer_at_the_same_moment_make_one_payment(club, table):
    anns, bens = ([Member(club, name) for _ in range(3)] for name in ("Ann", "Ben"))
    seen = books_version(club)
    marked = {"from": "Ben", "to": "Ann", "amount": 260, "books_version": seen}
    with ThreadPoolExecutor() as pool:
        (said,) = {
            one.json()["id"] for one in pool.map(lambda b: b.remit("Ann", 260, books_version=seen), bens)
        }
        treasurer = pool.submit(club.recorder.request, "POST", f"{club.path}/payments", marked)
        assert {one.status_code for one in pool.map(lambda a: a.answer(said, "confirm"), anns)} == {201}
    assert treasurer.result().ok or treasurer.result().json()["code"] == "already_paid"
    assert bens[0].remit("Ann", 260, books_version=seen).json()["code"] == "already_paid"
    assert (owed(club), len(club.viewer.items(f"{club.path}/payments"))) == ({}, 1)


def test_the_treasurers_entry_confirms_it_and_is_not_the_payees_to_take_back(club, table, ann, ben):
    said = ben.remit("Ann", 260).json()["id"]
    marked = pay(club, "Ben", "Ann", 260, table)
    assert ann.answer(said, "confirm").json()["payment_id"] == marked["id"]
    assert ann.answer(said, "reopen").status_code == 403
    assert owed(club) == {}


def test_another_amount_recorded_meanwhile_is_queried(club, table, ann, ben):
    said = ben.remit("Ann", 160).json()["id"]
    pay(club, "Ben", "Ann", 100)
    queried = ann.answer(said, "confirm").json()
    assert (queried["code"], queried["amount"]) == ("already_paid", 100)
    assert ann.answer(said, "confirm", separate=True).ok
    assert owed(club) == {}


def test_debts_at_two_tables_are_two_payments(club, table, ann, ben):
    other = tally(club, Ann=52, Ben=-52)
    for said in [ben.remit("Ann", 260, where).json()["id"] for where in (table, other)]:
        assert ann.answer(said, "confirm").ok
    assert owed(club) == {}


@pytest.mark.parametrize("shut", ["lock", "withdrawal"])
def test_money_that_changed_hands_counts_though_its_table_has_been_shut(club, table, ann, ben, shut):
    said = ben.remit("Ann", 260, table).json()["id"]
    if shut == "lock":
        club.owner.post(f"{club.path}/lock", {"through": "2026-03-31"})
    else:
        club.owner.post(f"{table}/withdrawal")
    assert ann.answer(said, "confirm").ok
    assert owed(club) == ({} if shut == "lock" else {"Ann": -260, "Ben": 260})


def test_the_house_is_answered_for_by_an_owner(club, ben):
    club.owner.post(f"{club.path}/dues", {"amount": 500, "players": ["Ben"]})
    said = ben.remit("house", 500).json()["id"]
    assert Member(club, "Ann").answer(said, "confirm").status_code == 403
    assert Member(club, "Ann", "owner").answer(said, "confirm").ok
    assert owed(club) == {}


def test_what_cannot_be_said_and_how_often(club, table, ann, ben):
    assert club.owner.refused("POST", f"{club.path}/remittances", {"to": "Ann", "amount": 1})["status"] == 403
    assert ben.remit("Ben", 1).json()["code"] == "invalid_request"
    assert ben.remit("Ann", 1, tally(club, rate=None, Ann=1, Ben=-1)).json()["code"] == "not_for_money"
    for _ in range(49):
        ben.answer(ben.remit("Ann", 1).json()["id"], "cancel")
    said = ben.remit("Ann", 1).json()["id"]
    assert ben.remit("Cy", 1).json()["code"] == "too_many_remittances"
    replies = [ann.answer(said, reply) for _ in range(11) for reply in ("decline", "reopen")]
    assert [reply.json().get("code") for reply in replies] == [None] * 21 + ["too_many_answers"]


@pytest.mark.parametrize("seed", range(3))
def test_slips_mends_and_stale_screens_against_a_model(club, table, ann, ben, seed):
    """The model is a list of what Ben said, and the payments that stand, by the turn that made each."""
    dice, said, paid = random.Random(seed), [], {}
    for turn in range(60):
        waiting = next((one for one in said if one["status"] == "waiting"), None)
        amount, move = (
            dice.choice([10, 20]),
            dice.choice(["remit", "remit", "mark", *["confirm", "decline", "cancel", "reopen"] * 2]),
        )
        if move == "remit" or not said:
            reply = ben.remit("Ann", amount)
            assert reply.ok == (not waiting or waiting["amount"] == amount)
            if not waiting:
                said.append({"id": reply.json()["id"], "amount": amount, "status": "waiting", "turn": turn})
        elif move == "mark":
            pay(club, "Ben", "Ann", amount)
            paid[turn] = amount
            if waiting and waiting["amount"] == amount:
                waiting.update(status="confirmed", payment="the treasurer's")
        else:
            one = dice.choice(said[-2:])
            after = {
                "confirm": "confirmed",
                "decline": "declined",
                "cancel": "cancelled",
                "reopen": "waiting",
            }[move]
            if move == "reopen":
                may = not waiting and one["status"] != "cancelled" and one.get("payment") != "the treasurer's"
            else:
                may = one is waiting and not (move == "confirm" and any(when > one["turn"] for when in paid))
            assert (ben if move == "cancel" else ann).answer(one["id"], move).ok == (
                may or one["status"] == after
            )
            if may:
                paid.pop(one.pop("payment", None), None)
                one["status"] = after
                if move == "confirm":
                    paid[turn], one["payment"] = one["amount"], turn
        assert owed(club).get("Ben", 0) == sum(paid.values()) - 260
    listed = club.viewer.items(f"{club.path}/remittances", player="Ann", limit=3)
    assert [(one["id"], one["status"]) for one in listed] == [
        (one["id"], one["status"]) for one in said[::-1]
    ]
