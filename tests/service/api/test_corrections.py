"""Mending a table through the API: what it changes, what it may not, and what is then told of it."""

from tests.support.api import Client
from tests.support.records import answer, correct, scores
from tests.support.tarot import FIVE, FOUR, act, made


def won(amount):
    return scores(Ann=amount, Ben=-amount)


def client_of(club, role, player):
    return Client(
        club.owner.url, club.owner.post(f"{club.path}/tokens", {"role": role, "player": player})["token"]
    )


def without_doubles(members):
    assert len(dict(members)) == len(members), members
    return dict(members)


def result_of(club, job):
    """Fails if any object has a key twice."""
    club.viewer.job(job)
    return club.viewer.request("GET", f"/jobs/{job}").json(object_pairs_hook=without_doubles)["result"]


def test_nobody_removes_a_dispute_and_a_plain_undo_passes_over_it(club):
    table = club.table("tally", "Ann Ben", won(1), won(2))
    client_of(club, "viewer", "Ben").post(f"{table}/actions", act("dispute", hand=2, claim="I had more"))
    for client in (club.recorder, club.owner):
        for action in (correct(3), correct(3, act("dispute", hand=1, claim="")), act("undo", action=3)):
            problem = client.refused("POST", f"{table}/actions", action)
            assert (problem["code"], "only an owner's ruling" in problem["detail"]) == ("forbidden", True)

    assert club.recorder.post(f"{table}/actions", act("undo"))["balances"]["Ann"] == 1
    (listed,) = club.viewer.items(f"{club.path}/disputes")
    assert (listed["hand"], listed["authors"][0]["by"]["player"]) == (2, "Ben")
    assert answer(club.viewer.get(f"{table}/record"))["balances"]["Ann"] == 1


def test_a_hand_that_only_follows_a_removed_one_says_what_changed_for_it(club):
    table = club.table("overtrumps", FIVE, made("Cy", 21), made("Dee", 25), correct(1, reason="never played"))
    removed, later = (club.viewer.get(f"{table}/hands/{number}") for number in (1, 2))
    assert (removed["corrected"], removed["history"][0]["changes"][0]["was"][0]["points"]) == (True, 21)

    # Ann dealt the hand that has gone, so it is she who now sits out, and not Ben.
    (told,) = later["history"]
    assert (later["corrected"], later["affected"], told["changes"]) == (False, True, [])
    assert told["effect"]["scores"] == {"Ann": 5, "Ben": -5}
    assert (told["effect"]["was"]["dealer"], told["effect"]["now"]["dealer"]) == ("Ben", "Ann")


def test_a_correction_that_makes_no_difference_to_a_hand_is_not_in_its_history(club):
    dated = correct(0, act("open", played_at="2020-02-02"))
    table = club.table("tally", "Ann Ben", won(1), correct(1, won(1), won(9)), dated)
    hand = club.viewer.get(f"{table}/hands/1")
    assert (hand["corrected"], hand["affected"], hand["history"]) == (False, False, [])
    assert hand["played_at"].startswith("2020-02-02")


def test_a_change_of_rate_is_listed_with_the_old_rate_its_author_and_its_reason(club):
    table = club.table("tally", "Ann Ben", won(30), rate="0.05")
    money = club.recorder.post(f"{table}/preview", correct(0, act("open", rate="0.1")))["money"]
    assert money == {"before": {"Ann": 150, "Ben": -150}, "after": {"Ann": 300, "Ben": -300}}
    client_of(club, "recorder", "Cy").post(
        f"{table}/actions", correct(0, act("open", rate="0.1"), reason="agreed")
    )
    (listed,) = club.viewer.items(f"{table}/actions", after=1)
    (change,) = listed["changes"]
    assert (listed["by"]["player"], listed["reason"]) == ("Cy", "agreed")
    assert (change["was"][0]["rate"], change["now"][0]["rate"]) == ("0.05", "0.1")


def test_a_ruling_does_not_lock_a_hand_that_was_added_beside_its_own(club):
    ruled = act("ruling", hand=1, decision="void", reason="")
    first = won(1) | {"dealer": "Ann"}
    table = club.table("tally", "Ann Ben", first, correct(1, won(30), first), ruled)
    assert club.recorder.post(f"{table}/actions", correct(1, won(31), first))["balances"]["Ann"] == 31
    assert (
        club.recorder.refused("POST", f"{table}/actions", correct(1, won(31), won(2)))["code"] == "forbidden"
    )


def test_a_locked_table_refuses_a_correction_at_its_preview(club):
    table = club.table("tally", "Ann Ben", won(30), played_at="2020-02-02")
    club.owner.post(f"{club.path}/lock", {"through": "2020-12-31"})
    assert club.recorder.refused("POST", f"{table}/preview", correct(1))["code"] == "period_locked"


def test_a_page_of_actions_shows_corrections_that_come_after_the_page(club):
    table = club.table("tally", "Ann Ben", won(1), won(2), won(3), won(4), correct(2, won(20)), correct(1))
    page = club.viewer.get(f"{table}/actions", after=1, limit=1)
    assert page["items"][0]["actions"] == [won(20)]
    assert [slot["number"] for slot in club.viewer.items(f"{table}/actions", limit=2)] == [1, 2, 3, 4, 5, 6]


def test_a_ruling_that_would_stop_play_says_so(club):
    table = club.table("overtrumps", FOUR, made("Ben", 30), act("deal"))
    for hand, stops in ((1, False), (2, True)):
        (audit,) = club.owner.result(f"{table}/audits", {"hand": hand})["examined"]
        assert {ruling["ends_the_hand"] for ruling in audit["rulings"]} == {stops}


def test_a_record_replays_after_somebody_who_was_taken_back_is_merged(club):
    benny = club.owner.post(f"{club.path}/players", {"name": "Benny"})["id"]
    played = [won(1), act("join", "Benny"), scores(Ben=5, Benny=-5), act("undo"), act("undo"), won(2)]
    table = club.table("tally", "Ann Ben", *played)
    club.owner.post(f"/players/{benny}/merge", {"into": "Ben"})
    assert answer(club.viewer.get(f"{table}/record"))["balances"] == {"Ann": 3, "Ben": -3}


def test_a_job_that_ran_before_a_merge_gives_the_two_together(club):
    for seats in ("Ann Ben Cy Dee", "Ann Eve Cy Dee"):
        club.table("overtrumps", seats, made("Ann", 30))
    job = club.viewer.post(f"{club.path}/what-if", {"game": "overtrumps", "rules": {"base_points": 25}})["id"]
    club.viewer.job(job)
    club.owner.post(f"/players/{club.players['Eve']}/merge", {"into": "Ben"})
    assert result_of(club, job)["players"]["Ben"] == {"actual": -20, "what_if": -10, "difference": 10}


def test_a_player_called_discard_is_not_mixed_up_with_the_pile(club):
    club.owner.patch(f"/players/{club.players['Ben']}", {"name": "discard"})
    played = [act("deal"), act("discard", "Ann", cards="8D 9D"), act("contract", "Cy", scheme="tarocchi")]
    table = club.table(
        "overtrumps",
        "Ann discard Cy Dee",
        *played,
        act("trick", leader="Cy", cards="2S 3S 4S KS"),
        act("result", points=30),
    )
    deal = result_of(club, club.viewer.post(f"{table}/audits", {"hand": 1})["id"])["examined"][0]["deal"]
    assert (deal["discard"], set(deal["discard (2)"])) == (["KS"], {"8D", "9D"})
