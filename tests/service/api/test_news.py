import random

import pytest

from tests.support.members import Member
from tests.support.money import owed, pay, tally
from tests.support.records import correct, scores
from tests.support.tarot import FOUR, act, made, passes
from tests.support.tournaments import Tournament


def told(member, **query):
    """Each change at a table, the earliest first: its kind, and the member's points and money."""
    changes = member.news(**query)["tables"][::-1]
    return [(c["kind"], c["scores"].get(member.name), c["money"].get(member.name)) for c in changes]


def test_a_correction_after_the_close_comes_with_its_amount_author_and_reason(club):
    table = club.table("tally", "Ann Ben Dee", scores(Ann=9, Ben=-9, Dee=0), act("close"), rate="0.25")
    ben = Member(club, "Ben")
    assert told(ben) == []
    Member(club, "Cy", "recorder").post(
        f"{table}/actions", correct(1, scores(Ann=62, Ben=-62, Dee=0), reason="it was 62")
    )
    (change,) = ben.news()["tables"]
    assert (change["money"]["Ben"], change["by"]["player"], change["reason"]) == (-1325, "Cy", "it was 62")
    assert (change["hands"], change["after_close"]) == ([1], True)
    assert told(Member(club, "Dee")) == []


def test_a_look_covers_only_what_was_on_the_screen_and_is_the_players_alone(club):
    table, ben, his_tablet = tally(club, Ann=9, Ben=-9), Member(club, "Ben"), Member(club, "Ben")
    empty = his_tablet.news()
    club.recorder.post(f"{table}/actions", correct(1, scores(Ann=10, Ben=-10)))
    screen = ben.news()
    club.recorder.post(f"{table}/actions", correct(1, scores(Ann=12, Ben=-12)))
    for other in (club.owner, Member(club, "Ann")):
        assert other.refused("POST", f"{ben.path}/looks", {"seen": screen["seen"]})["status"] == 403
    ben.look(screen)
    his_tablet.look(empty)
    assert told(his_tablet) == [("correction", -2, -10)]
    assert told(ben, seen="true") == [("correction", -1, -5), ("correction", -2, -10)]
    ben.look({"seen": dict.fromkeys(screen["seen"], 10**6)})
    club.recorder.post(f"{table}/actions", act("undo"))
    assert told(ben) == [("undo", 2, 10)]


def test_every_way_of_changing_a_result_is_news(club):
    table, ben = tally(club, Ann=10, Ben=-10), Member(club, "Ben")
    for action in (
        act("adjust", amounts={"Ann": 2, "Ben": -2}, reason="misdeal"),
        act("ruling", hand=1, decision="adjusted", amounts={"Ann": 4, "Ben": -4}, reason="half"),
        correct(0, act("open", rate="1")),
        correct(0, act("open", rules={"low_wins": True})),
    ):
        club.owner.post(f"{table}/actions", action)
    club.owner.post(f"{table}/withdrawal")
    club.owner.post(f"{table}/reinstatement")
    club.owner.post(f"{table}/actions", act("adjust", amounts={"Ann": 1, "Ben": -1}, reason="again"))
    assert told(ben) == [
        ("adjustment", -2, -10),
        ("ruling", 6, 30),
        ("correction", None, -570),
        ("correction", None, 1200),
        ("withdrawal", 6, -600),
        ("reinstatement", -6, 600),
        ("adjustment", -1, 100),
    ]


def test_whoever_is_corrected_out_of_a_table_hears_of_it(club):
    table = tally(club, Ann=10, Ben=-10)
    changes = [
        {"action": 0, "with": [act("open", players=["Ann", "Cy"])]},
        {"action": 1, "with": [scores(Ann=10, Cy=-10)]},
    ]
    club.recorder.post(f"{table}/actions", act("correct", reason="it was Cy", changes=changes))
    assert [told(Member(club, name)) for name in ("Ben", "Cy")] == [
        [("correction", 10, 50)],
        [("correction", -10, -50)],
    ]


def test_a_second_count_and_a_gap_are_news_but_a_first_count_is_not(club):
    counts = (("Ann", 150), ("Ben", 50), ("Ben", 0))
    actions = [act("buy_in", name, amount=100) for name in ("Ann", "Ben")]
    actions += [act("cash_out", name, amount=amount, final=True) for name, amount in counts[:2]]
    actions += [act("cash_out", "Ben", amount=7, final=True), act("close", gap={"Ben": 7})]
    club.table("tally", "Ann Ben", *actions, rules={"unit": "chips"}, rate="1")
    assert told(Member(club, "Ben")) == [("count", 7, 700), ("close", -7, -700)]


def test_an_open_hand_is_no_news_and_gives_nothing_away(club):
    table, ben = (
        club.table("overtrumps", FOUR, made("Ben", 30), act("deal"), *passes("Cy")),
        Member(club, "Ben"),
    )
    club.recorder.post(f"{table}/actions", act("undo"))
    assert told(ben) == []
    club.recorder.post(
        f"{table}/actions",
        act(
            "correct",
            reason="Ben holds the King",
            changes=[{"action": 1, "with": [act("deal")]}, {"action": 2, "with": []}],
        ),
    )
    assert [(c["scores"]["Ben"], c["reason"]) for c in ben.news()["tables"]] == [(-30, "")]
    club.recorder.post(f"{table}/actions", made("Cy", 25))
    assert [(c["kind"], c["reason"]) for c in ben.news()["tables"]] == [
        ("play", ""),
        ("correction", "Ben holds the King"),
    ]


def test_a_tournaments_penalty_is_news_and_so_is_its_pardon(club):
    evening, ben = Tournament(club, 4), Member(club, "Ben")
    for name in ("Ann", "Ben"):
        evening.post("penalties", player=name, points=5, reason="late")
    ben.look(news := ben.news())
    assert [(p["tournament"], p["points"], p["reason"]) for p in news["penalties"]] == [("Friday", 5, "late")]
    for penalty in evening.read()["penalties"]:
        club.owner.request("DELETE", f"{evening.path}/penalties/{penalty['id']}")
    assert [penalty["pardoned"] for penalty in ben.news()["penalties"]] == [True]


def test_many_tables_come_a_part_at_a_time(club):
    ben, adjust = Member(club, "Ben"), act("adjust", amounts={"Ann": 1, "Ben": -1}, reason="late")
    for _ in range(52):
        club.table("tally", "Ann Ben", adjust)
    for count, more in ((50, True), (2, False), (0, False)):
        ben.look(news := ben.news())
        assert (len(news["tables"]), news["more"]) == (count, more)


@pytest.mark.parametrize("seed", range(3))
def test_play_and_news_together_explain_a_balance_to_the_cent(club, seed):
    """Ben adds up the hands that he saw entered and whatever he is told, reading each change once."""
    dice, ben = random.Random(seed), Member(club, "Ben")
    tables = [club.table("tally", "Ann Ben", scores(Ann=0, Ben=0), rate="0.05") for _ in range(2)]
    withdrawn, entries, his_sum = set(), [], 0
    for _ in range(60):
        table, amount, move = dice.choice(tables), dice.randint(1, 30), dice.random()
        if table in withdrawn:
            club.owner.post(f"{table}/reinstatement")
            withdrawn.remove(table)
        elif move < 0.15:
            club.owner.post(f"{table}/actions", scores(Ann=amount, Ben=-amount))
            his_sum -= round(amount * 100 * float(club.viewer.get(table)["rate"] or 0))
        elif move < 0.6:
            mends = [
                correct(1, scores(Ann=amount, Ben=-amount)),
                correct(0, act("open", rate=dice.choice(["0", "0.05", "0.2"]))),
                act("adjust", amounts={"Ann": -amount, "Ben": amount}, reason="misdeal"),
                act("ruling", hand=1, decision="void", reason="exposed"),
                act("undo"),
            ]
            club.owner.request("POST", f"{table}/actions", dice.choice(mends))
        elif move < 0.7:
            club.owner.post(f"{table}/withdrawal", {"confirm": True})
            withdrawn.add(table)
        elif move < 0.8:
            entries.append(f"payments/{pay(club, 'Ben', 'Ann', amount, dice.choice([table, None]))['id']}")
        elif move < 0.9:
            expense = {"paid_by": "Ann", "amount": amount + 1, "among": ["Ann", "Ben"]}
            entries.append(f"expenses/{club.owner.post(f'{club.path}/expenses', expense)['id']}")
            dues = {"kind": "dues", "player": "Ben", "amount": amount}
            entries.append(f"postings/{club.owner.post(f'{club.path}/postings', dues)['id']}")
        elif entries:
            club.owner.post(f"{club.path}/{entries.pop(dice.randrange(len(entries)))}/reversal")
        if dice.random() < 0.4:
            ben.look(news := ben.news())
            his_sum += sum(c["money"].get("Ben", 0) for c in news["tables"]) + sum(
                e["money"] for e in news["entries"]
            )
            assert his_sum == owed(club).get("Ben", 0)
