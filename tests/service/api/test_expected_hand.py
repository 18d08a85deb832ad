"""A batch that says which hand it is for is never applied to another."""

import pytest

from tests.support.records import scores

WON = scores(Ann=1, Ben=-1)
DEAL = {"type": "deal", "turn_up": "8D"}


def send(club, table, open_hand):
    return club.recorder.request(
        "POST", f"{table}/actions", {"actions": [WON], "open_hand": open_hand}
    ).json()


@pytest.mark.parametrize(
    ("open_hand", "reason"),
    [
        (None, "This was entered as a new hand, but hand 2 is still open."),
        ({"number": 1}, "This was entered for hand 1, which is not open."),
        ({"number": 2, "dealer": "Ann"}, "Hand 2 was dealt by Ben, not by Ann."),
        (
            {"number": 2, "players": ["Ann", "Ben"]},
            "Hand 2 is played by Cy, Ann and Ben; this was entered for other players.",
        ),
    ],
)
def test_a_result_for_another_hand_does_not_end_the_open_one(club, open_hand, reason):
    table = club.table("speculation", "Ann Ben Cy", WON, DEAL)
    problem = send(club, table, open_hand)
    assert (problem["code"], problem["detail"], problem["open_hand"]) == ("wrong_hand", reason, 2)
    assert club.owner.get(table)["version"] == 3


def test_a_result_for_the_open_hand_ends_it_and_is_then_too_late(club):
    table = club.table("speculation", "Ann Ben Cy")
    assert club.recorder.post(f"{table}/actions", {"actions": [DEAL], "open_hand": None})["open_hand"] == 1
    hand = {"number": 1, "dealer": "ann", "players": ["Ann", "Ben", "Cy"]}
    reply = send(club, table, hand)
    assert (reply["version"], reply["open_hand"]) == (3, None)
    assert send(club, table, hand)["code"] == "wrong_hand"


@pytest.mark.parametrize("open_hand", [1, {}, {"number": 0}, {"number": 1, "open": True}])
def test_a_misshapen_expectation_is_named(club, open_hand):
    problem = send(club, club.table("tally", "Ann Ben"), open_hand)
    assert problem["code"] == "invalid_request"
    assert "`open_hand" in problem["detail"]
