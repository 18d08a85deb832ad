"""Dates, periods and the lock are in the club's time zone, and seasons name periods."""

import csv
import io

from tests.support.api import eventually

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
