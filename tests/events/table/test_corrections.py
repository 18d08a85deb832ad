import pytest

from events import limits
from events.refusal import Refusal
from events.table.replay import Replay
from events.wire.records import read_action
from tests.support.records import correct, refusal, replay, scores, state, timeline
from tests.support.tarot import FIVE, FOUR, act, made, tricks

UNDO = act("undo")
TWO = "Ann Ben"


def won(amount):
    return scores(Ann=amount, Ben=-amount)


def ann(*actions):
    return replay("tally", TWO, actions)["balances"]["Ann"]


def numbered(*actions):
    return [
        (hand["number"], hand["status"], hand["scores"]["Ann"])
        for hand in replay("tally", TWO, actions)["hands"]
    ]


def test_undo_goes_further_back_each_time():
    played = [won(1), won(10), won(100)]
    assert [ann(*played, *[UNDO] * times) for times in range(4)] == [111, 11, 1, 0]
    assert refusal("tally", TWO, [*played, *[UNDO] * 4])["code"] == "wrong_phase"


def test_undoing_a_correction_restores_what_it_replaced():
    assert ann(won(1), correct(1, won(10)), correct(1, won(100)), UNDO) == 10
    assert ann(won(1), correct(1, won(10)), won(100), act("undo", action=2)) == 101


def test_an_undo_can_be_undone_by_its_number():
    assert ann(won(1), UNDO, act("undo", action=2)) == 1


def test_an_inserted_hand_takes_the_next_number_wherever_it_goes():
    expected = [(1, "scored", 1), (2, "scored", 2), (3, "scored", 9)]
    assert numbered(won(1), won(2), correct(1, won(9), won(1))) == expected
    assert numbered(won(1), won(2), correct(1, won(1), won(9))) == expected


def test_a_removed_hand_gets_its_number_back():
    assert numbered(won(1), correct(1), won(2)) == [(1, "void", 0), (2, "scored", 2)]
    assert numbered(won(1), correct(1), won(2), correct(1, won(3))) == [(1, "scored", 3), (2, "scored", 2)]


def test_undoing_the_last_action_of_a_hand_opens_it_again():
    played = [act("deal", turn_up="9H"), act("turn", "Ben", card="AH"), UNDO]
    now = state("speculation", TWO, played)
    assert (now["next"]["player"], now["balances"]) == ("Ben", {"Ann": -1, "Ben": -1})


def test_a_corrected_stake_carries_through_its_rides():
    bet = act("bet", "Ben", id="a", on="K", stake=10)
    ridden = [act("turn", cards="3 K"), act("ride", bet="a"), act("turn", cards="4 K")]
    actions = [act("deal"), act("soda", card="2"), bet, *ridden, correct(3, bet | {"stake": 2})]
    assert replay("faro", TWO, actions)["balances"] == {"Ann": -6, "Ben": 6}


def test_a_lead_that_a_correction_puts_out_of_turn_stays_with_a_finding():
    start = [act("deal"), act("contract", "Ben", scheme="tarocchi"), *tricks("KS 2S 3S 4S")]
    actions = [*start, act("play", "Ben", card="KH"), correct(3, *tricks("2S KS 3S 4S"))]
    (finding,) = replay("overtrumps", FOUR, actions)["hands"][0]["findings"]
    assert (finding["rule"], finding["player"], finding["trick"]) == ("out_of_turn", "Ben", 2)


def test_a_correction_that_makes_a_later_action_impossible_names_it():
    problem = refusal("overtrumps", FOUR, [act("join", "Eve"), made("Eve", 30), correct(1)])
    assert (problem["code"], problem["action"]) == ("unknown_player", 3)
    assert problem["detail"].startswith("Entry 2 would fail: Eve")


def test_the_opening_can_be_corrected_and_the_correction_undone():
    played = [made("Ben", 30), correct(0, act("open", rules={"base_points": 25}))]
    assert replay("overtrumps", FOUR, played)["balances"]["Ben"] == 15
    assert replay("overtrumps", FOUR, [*played, UNDO])["balances"]["Ben"] == 30
    reseated = correct(0, act("open", players=["Eve", "Ann", "Ben", "Cy", "Dee"]))
    assert replay("overtrumps", FIVE, [*played, reseated])["balances"] == {
        "Eve": 0,
        "Ann": -5,
        "Ben": 15,
        "Cy": -5,
        "Dee": -5,
    }


def test_a_ruling_follows_a_correction_of_its_hand():
    pays = act("ruling", hand=1, decision="offender_pays", offender="Ben", reason="revoked")
    actions = [made("Ben", 30), made("Cy", 20), pays, correct(1, made("Ben", 25))]
    assert replay("overtrumps", FOUR, actions)["balances"] == {"Ann": 5, "Ben": -15, "Cy": 5, "Dee": 5}


def test_only_an_owner_touches_a_ruled_hand():
    played, names = timeline(
        "tally", TWO, [won(1), won(2), act("ruling", hand=1, decision="void", reason="")]
    )

    def as_recorder(action):
        return played.record(read_action(played.table.game, action, names.resolve), may_rule=False)

    for action in (correct(1, won(5)), correct(3), UNDO):
        with pytest.raises(Refusal, match="Only an owner"):
            as_recorder(action)
    assert as_recorder(correct(2, won(5))).entries


@pytest.mark.parametrize(
    "action",
    [
        correct(3),
        correct(2),
        correct(0),
        correct(0, won(1)),
        correct(1, act("open")),
        correct(1, UNDO),
        act("open"),
    ],
)
def test_a_correction_that_names_nothing_correctable_is_invalid(action):
    assert refusal("tally", TWO, [won(1), correct(1, won(2)), action])["code"] == "invalid_action"


def test_the_ledger_changes_only_where_the_transfers_do():
    sale = act("purchase", buyer="Ben", seller="Ann", card="9H", price=3)
    played, names = timeline(
        "speculation", TWO, [act("deal", turn_up="9H"), sale, act("turn", "Ann", card="AH")]
    )
    event = played.record(read_action(played.table.game, correct(2, sale | {"price": 4}), names.resolve))
    # The two antes are entries 1 and 2, the sale 3 and the pot 4.
    assert [
        (e.number, names.name(e.transfer.source), e.transfer.amount, e.reverses) for e in event.entries
    ] == [
        (5, "Ann", 3, 3),
        (6, "Ben", 4, None),
    ]


def test_one_record_cannot_keep_going_back_over_a_long_table(monkeypatch):
    monkeypatch.setattr(limits, "LOOKING_BACK", 500)
    # Each of these moves the deal of every later hand.
    back_and_forth = [correct(1), correct(1, won(1))] * 10
    assert ann(*[won(1)] * 5, *back_and_forth) == 5
    assert refusal("tally", TWO, [*[won(1)] * 100, *back_and_forth])["code"] == "too_many_corrections"
    # These leave the later hands as they were, or have none.
    assert ann(*[won(1)] * 100, *[correct(1, won(2)), correct(1, won(1))] * 10, *[won(1), UNDO] * 100) == 100


def test_any_one_correction_has_room_and_the_next_is_stopped_part_way(monkeypatch):
    monkeypatch.setattr(limits, "LOOKING_BACK", 0)
    played, names = timeline("tally", TWO, [*[won(1)] * 1_000, correct(1)])
    taken, take = [], Replay.take
    monkeypatch.setattr(Replay, "take", lambda *given: taken.append(take(*given)))
    with pytest.raises(Refusal, match="at most"):
        played.record(read_action(played.table.game, correct(2), names.resolve))
    assert 0 < len(taken) < 500


def test_a_full_table_can_still_be_corrected_and_closed(monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS_AT_A_TABLE", 3)
    assert refusal("tally", TWO, [won(1)] * 4)["code"] == "table_full"
    assert ann(*[won(1)] * 3, UNDO, act("close")) == 2


def test_a_full_hand_can_still_be_ended(monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS_IN_A_HAND", 3)
    offer = act("offer", buyer="Ben", seller="Ann", card="9H", price=1)
    full = [act("deal", turn_up="9H"), offer, offer]
    assert refusal("speculation", TWO, [*full, offer])["code"] == "hand_too_long"
    assert replay("speculation", TWO, [*full, won(1)])["balances"]["Ann"] == 1
