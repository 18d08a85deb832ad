"""An undo takes back what it names, and nothing else."""

from random import Random

import pytest

from events.refusal import Refusal
from events.wire.records import read_action
from tests.support.records import answer, correct, record_of, refusal, replay, scores, timeline
from tests.support.tarot import act

TWO = "Ann Ben"
UNDO = act("undo")
DISPUTE = act("dispute", hand=1, claim="not so")


def won(amount):
    return scores(Ann=amount, Ben=-amount)


def undo(number):
    return act("undo", action=number)


def sheet(*actions):
    hands = sorted(replay("tally", TWO, actions)["hands"], key=lambda hand: (hand["slot"], hand["place"]))
    return [(hand["number"], hand["scores"]["Ann"]) for hand in hands if hand["status"] != "void"]


def opening(*actions):
    return timeline("overtrumps", "Ann Ben Cy Dee", actions)[0].table.opening


def test_taking_back_a_correction_keeps_a_hand_that_was_added_beside_it():
    assert sheet(won(1), correct(1, won(2)), correct(1, won(2), won(30)), undo(2)) == [(1, 1), (2, 30)]
    assert sheet(won(1), correct(1, won(2)), correct(1, won(30), won(2)), undo(2)) == [(2, 30), (1, 1)]


def test_taking_back_an_added_hand_keeps_a_later_correction_of_its_neighbour():
    assert sheet(won(1), correct(1, won(30), won(1)), correct(1, won(30), won(2)), undo(2)) == [(1, 2)]


def test_taking_back_a_hand_keeps_one_that_was_added_beside_it():
    added = [won(1), correct(1, won(30), won(1))]
    assert sheet(*added, undo(1)) == [(2, 30)]
    assert sheet(*added, correct(1, won(30), won(2)), undo(1)) == [(2, 30)]
    assert "already been taken back" in refusal("tally", TWO, [*added, undo(1), undo(1)])["detail"]


def test_a_correction_is_taken_back_only_once():
    actions = [won(1), correct(1, won(2)), undo(2), correct(1, won(3)), undo(2)]
    assert refusal("tally", TWO, actions)["detail"] == "Entry 2 has already been taken back."


def test_a_correction_that_was_corrected_again_names_the_later_one():
    actions = [won(1), correct(1, won(2)), correct(1, won(3))]
    assert "entry 3, changed entry 1 again" in refusal("tally", TWO, [*actions, undo(2)])["detail"]
    assert sheet(*actions, undo(3), undo(2)) == [(1, 1)]


def test_the_later_one_that_is_named_is_the_one_that_is_in_the_way():
    added = [won(1), correct(1, won(2)), correct(1, won(30), won(2)), correct(1, won(31), won(2)), undo(2)]
    assert "entry 4, changed" in refusal("tally", TWO, [*added, undo(3)])["detail"]
    rates = [correct(0, act("open", rate=rate)) for rate in ("1", "2")]
    dated = correct(0, act("open", played_at="2020-02-02"))
    assert "entry 2, changed" in refusal("tally", TWO, [*rates, dated, undo(1)])["detail"]


def test_taking_back_one_change_to_the_opening_keeps_the_others():
    first = correct(0, act("open", rate="0.05", rules={"base_points": 25}))
    second = correct(0, act("open", played_at="2020-02-02", rules={"slam_points": 70}))
    now, usual = opening(first, second, undo(1)), opening()
    assert (now.rate, now.played_at.year, now.rules) == (None, 2020, usual.rules | {"slam_points": 70})
    again = correct(0, act("open", rate="0.1"))
    assert (
        "changed how the table was set up again"
        in refusal("overtrumps", "Ann Ben Cy Dee", [first, again, undo(1)])["detail"]
    )


def test_a_plain_undo_passes_over_a_dispute():
    first, second = replay("tally", TWO, [won(1), won(2), DISPUTE, UNDO])["hands"]
    assert (first["disputed"], first["status"], second["status"]) == (True, "scored", "void")


def test_a_record_that_release_1_0_0_exported_means_what_it_meant_then():
    """It removed disputes and overwrote slots, and people then entered again what it had wiped."""
    actions = [won(1), DISPUTE, UNDO, correct(1, won(2)), correct(1, won(2), won(30)), undo(4), won(30)]
    report = answer(record_of("tally", TWO, actions, {"zero_sum": True}) | {"played_at": "2026-03-14"})
    assert (report["balances"]["Ann"], report["hands"][0]["disputed"]) == (31, False)


@pytest.mark.parametrize("seed", range(30))
def test_changes_made_and_taken_back_in_any_order_leave_the_others_alone(seed):
    """The model is a list of hands, each a slot, a number and a score; no two scores are alike."""
    chance, amounts = Random(seed), iter(range(10, 1_000))
    table, names = timeline("tally", TWO, [won(1), won(2)])
    hands, changes = [[1, 1, 1], [2, 2, 2]], {}

    def send(action):
        return table.record(read_action(table.table.game, action, names.resolve)).slot

    def rewrite(slot):
        return send(correct(slot, *(won(amount) for at, _, amount in hands if at == slot)))

    for _ in range(14):
        hand, kind = chance.choice(hands), chance.choice(["change", "add", "undo", "undo"])
        if kind == "change":
            was, hand[2] = hand[2], next(amounts)
            changes[rewrite(hand[0])] = hand, was, hand[2]
        elif kind == "add":
            added = [hand[0], None, next(amounts)]
            hands.insert(hands.index(hand) + chance.randint(0, 1), added)
            changes[rewrite(hand[0])] = added, None, added[2]
        elif changes:
            number = chance.choice(list(changes))
            hand, was, now = changes[number]
            if hand[2] != now:
                with pytest.raises(Refusal, match=r"changed entry . again"):
                    send(undo(number))
                continue
            send(undo(number))
            del changes[number]
            hand[2] = was
            hands = [one for one in hands if one[2]]
        played = sorted((one for one in table.hands() if not one.removed), key=lambda one: one.order)
        assert [max(one.scores.values()) for one in played] == [amount for *_, amount in hands]
        for hand, one in zip(hands, played, strict=True):
            hand[1] = hand[1] or one.number
            assert hand[1] == one.number
