"""Dates, periods and the lock are in the club's time zone, and seasons name periods."""

import csv
import io

import pytest

from tests.support.api import Club, eventually
from tests.support.money import id_of, owed, pay, result, tally

NEW_YORK = "America/New_York"


def on(day):
    return {"from": day, "until": day}


def column(club, path, place=0):
    text = club.viewer.request("GET", path).content.decode("utf-8-sig")
    return {row[place] for row in list(csv.reader(io.StringIO(text)))[1:]}


def hands_counted(club, **period):
    stats = eventually(
        lambda: (s := club.viewer.get(f"{club.path}/stats", **period))["freshness"]["current"] and s
    )
    return sum(board["hands"] for board in stats["boards"])


def test_a_club_is_in_utc_until_its_owner_chooses(club):
    assert club.viewer.get(club.path)["time_zone"] == "UTC"
    assert club.owner.patch(club.path, {"time_zone": "europe/paris"})["name"] == "Thursday"
    assert club.owner.patch(club.path, {"name": "Friday"})["time_zone"] == "Europe/Paris"
    for body in (
        {},
        *({"time_zone": zone} for zone in ("Paris", "../../etc/passwd", "localtime", "Europe", 2)),
    ):
        assert club.owner.refused("PATCH", club.path, body)["code"] == "invalid_request"


def test_seasons_are_named_changed_and_forgotten(club):
    path = f"{club.path}/seasons"
    spring = club.owner.post(path, {"name": "Spring", "from": "2024-03-01", "until": "2024-05-31"})
    autumn = club.owner.post(path, {"name": "Fall", "from": "2024-09-01", "until": "2024-11-30"})
    renamed = club.owner.patch(f"{path}/{autumn['id']}", {"name": "Autumn"})
    assert club.viewer.items(path) == [autumn | {"name": "Autumn"}, spring] == [renamed, spring]
    for body, code in [({"name": "SPRING"}, "name_taken"), ({"until": "2024-08-31"}, "invalid_request")]:
        assert club.owner.refused("PATCH", f"{path}/{autumn['id']}", body)["code"] == code
    assert club.owner.request("DELETE", f"{path}/{spring['id']}").ok
    assert club.viewer.items(path) == [renamed]


# The second is midnight in UTC, just as a bare date once was.
@pytest.mark.parametrize("evening", ["2024-11-30T22:30", "2024-12-01T00:00:00Z", "2024-11-30T23:59:59-05:00"])
def test_an_evening_is_in_its_own_day_season_and_lock(admin, evening):
    club = Club(admin, time_zone=NEW_YORK)
    table = tally(club, played_at=evening, Ann=10, Ben=-10)
    pay(club, "Ben", "Ann", 20, table)
    assert owed(club, **on("2024-11-30")) == {"Ann": 30, "Ben": -30}
    assert owed(club, **{"from": "2024-12-01"}) == {}
    assert hands_counted(club, **on("2024-11-30")) == 1
    assert column(club, f"{club.path}/exports/ledger") == {"2024-11-30"}
    assert "2024-11-30" in column(club, f"{table}/exports/score-sheet", 1)

    club.owner.post(f"{club.path}/lock", {"through": "2024-11-30"})
    for path, body in [
        (f"{table}/actions", result(Ann=1, Ben=-1)),
        (f"{club.path}/payments", {"from": "Ben", "to": "Ann", "amount": 1, "table": id_of(table)}),
        (f"{club.path}/tables", {"game": "tally", "players": ["Ann", "Ben"], "played_at": evening}),
    ]:
        assert club.recorder.refused("POST", path, body)["code"] == "period_locked"
    pay(club, "Ben", "Ann", 1, dated="2024-12-01")


def test_a_day_on_which_the_clocks_change_is_whole(admin):
    club = Club(admin, time_zone=NEW_YORK)
    tally(club, played_at="2024-11-03T23:30:00-05:00", Ann=1, Ben=-1)
    tally(club, played_at="2024-03-11T00:30:00-04:00", Ann=10, Ben=-10)
    assert (owed(club, **on("2024-11-03")), owed(club, **on("2024-03-10"))) == ({"Ann": 5, "Ben": -5}, {})


def test_bare_dates_keep_their_day_in_whatever_zone_the_club_chooses(club):
    table = tally(club, played_at="2024-08-01", Ann=10, Ben=-10)
    pay(club, "Ben", "Ann", 20, table)
    pay(club, "Ben", "Ann", 1, dated="2024-08-01")
    club.owner.post(f"{club.path}/lock", {"through": "2024-07-31"})
    zones = [(NEW_YORK, "-04:00"), ("Pacific/Kiritimati", "+14:00"), ("Pacific/Pago_Pago", "-11:00")]
    for tables, (zone, offset) in enumerate(zones, 1):
        club.owner.patch(club.path, {"time_zone": zone})
        assert owed(club, **on("2024-08-01")) == {"Ann": 29, "Ben": -29}
        assert hands_counted(club, **on("2024-08-01")) == tables
        assert column(club, f"{club.path}/exports/ledger") == {"2024-08-01"}
        lists = (club.viewer.items(f"{club.path}/tables"), club.viewer.items(f"{table}/hands"))
        shown = [club.viewer.get(table), club.viewer.get(f"{table}/record"), *lists[0], *lists[1]]
        assert {one["played_at"] for one in shown} == {f"2024-08-01T00:00:00{offset}"}
        club.recorder.post(f"{table}/actions", {"type": "adjust", "amounts": {}, "reason": "not locked"})
        tally(club, played_at="2024-08-01", Ann=0, Ben=0)
