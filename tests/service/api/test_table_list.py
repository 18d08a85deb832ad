"""The list of a club's tables: its filters, its paging and its ETag."""

from itertools import product
from random import Random

import pytest

from tests.support.api import Client, Club

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eve")


@pytest.fixture
def club(live):
    return Club(Client(live.url, live.admin_token), time_zone="Europe/Paris")


def listed(club, **query):
    return [f"/tables/{table['id']}" for table in club.viewer.items(f"{club.path}/tables", **query)]


def test_each_filter_in_each_order_and_page_size_gives_what_a_plain_list_would(club):
    chance, tables = Random(1), []
    for _ in range(14):
        table = {
            "game": chance.choice(["tally", "french_tarot"]),
            "players": chance.sample(NAMES, 3),
            "played_at": f"2026-03-{chance.randint(12, 16)}{chance.choice(['', 'T00:30', 'T23:30'])}",
        }
        closing = [{"type": "close"}] * chance.randint(0, 1)
        path = club.table(table["game"], table["players"], *closing, played_at=table["played_at"])
        tables.insert(0, table | {"path": path, "closed": bool(closing)})
    filters = [
        ({}, lambda table: True),
        ({"player": "ann"}, lambda table: "Ann" in table["players"]),
        ({"closed": "true"}, lambda table: table["closed"]),
        (
            {"closed": "false", "game": "tally"},
            lambda table: not table["closed"] and table["game"] == "tally",
        ),
        ({"from": "2026-03-14", "until": "2026-03-14"}, lambda table: "-14" in table["played_at"]),
        ({"until": "2026-03-13"}, lambda table: table["played_at"] < "2026-03-14"),
    ]
    orders = {"opened": tables, "played": sorted(tables, key=lambda table: table["played_at"], reverse=True)}
    for (query, fits), order, limit in product(filters, orders, (1, 3, 500)):
        expected = [table["path"] for table in orders[order] if fits(table)]
        assert expected and listed(club, **query, order=order, limit=limit) == expected, (query, order, limit)


def test_paging_by_time_of_play_goes_on_from_where_it_was_when_that_table_is_moved(club):
    tables = [club.table("tally", played_at=f"2026-03-{day}") for day in (15, 14, 13, 12)]
    first = club.viewer.get(f"{club.path}/tables", order="played", limit=2)
    redated = {"action": 0, "with": [{"type": "open", "played_at": "2026-03-20"}]}
    club.owner.post(f"{tables[1]}/actions", {"type": "correct", "changes": [redated], "reason": "wrong day"})
    club.table("tally", played_at="2026-03-21")
    assert listed(club, order="played", cursor=first["cursor"]) == tables[2:]
    assert listed(club, order="played")[1] == tables[1]
    for query in ({"cursor": first["cursor"]}, {"cursor": "7", "order": "played"}, {"cursor": "x"}):
        assert club.viewer.refused("GET", f"{club.path}/tables", params=query)["code"] == "invalid_request"


def test_a_player_has_the_tables_of_whoever_was_merged_into_them(club):
    theirs = [club.table("tally", "Ann Ben"), club.table("tally", "Eve Ben")]
    club.table("tally", "Cy Ben")
    club.owner.post(f"/players/{club.players['Eve']}/merge", {"into": "Ann"})
    assert listed(club, player="Ann") == theirs[::-1]
    assert club.viewer.refused("GET", f"{club.path}/tables?player=Zed")["code"] == "unknown_player"


def test_the_etag_changes_with_whatever_the_list_shows_and_with_nothing_else(club):
    table, etags = club.table("tally", "Ann Ben"), []

    def has_changed():
        seen = {"If-None-Match": f"W/{etags[-1]}"} if etags else {}
        reply = club.viewer.request("GET", f"{club.path}/tables?player=Ben", headers=seen)
        etags.append(reply.headers["ETag"])
        assert (reply.status_code, bool(reply.content)) in ((200, True), (304, False))
        return reply.status_code == 200

    assert has_changed() and not has_changed()
    club.table("tally", "Cy Dee")
    assert not has_changed()
    for method, path, body in (
        ("POST", f"{table}/actions", {"type": "result", "scores": {"Ann": 1, "Ben": -1}}),
        ("PATCH", f"/players/{club.players['Ann']}", {"name": "Anne"}),
        ("PATCH", club.path, {"time_zone": "Asia/Tokyo"}),
        ("POST", f"{table}/withdrawal", {}),
    ):
        assert club.owner.request(method, path, body).ok
        assert has_changed() and not has_changed(), path
