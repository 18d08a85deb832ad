import re

import pytest

from service.api import ROUTES
from tests.support.api import Club
from tests.support.records import scores
from tests.support.tournaments import NAMES, Tournament


@pytest.fixture
def evening(admin):
    return Tournament(Club(admin, NAMES[:8]), 8)


def record(scorer, table, key=None):
    a, b, *_ = table["players"]
    reply = scorer.request(
        "POST", f"/tables/{table['id']}/actions", scores(**{a: 1, b: -1}), headers={"Idempotency-Key": key}
    )
    return reply.json().get("code", "recorded")


def test_a_scorer_records_at_one_table_and_only_during_its_round(evening):
    own, other = evening.draw()
    scorer = evening.scorer(own)
    assert evening.scorer(own).token == scorer.token != evening.scorer(other).token
    assert scorer.get("/me")["table_id"] == own["id"]
    assert (record(scorer, own, "first"), record(scorer, other)) == ("recorded", "forbidden")

    later, _ = evening.draw()
    assert (record(scorer, own), record(scorer, later)) == ("round_over", "forbidden")
    # A phone that lost the first reply must not be told to have the hand entered again.
    assert record(scorer, own, "first") == "recorded"
    assert scorer.get(evening.path)["drawn"] == 2
    evening.post("rounds/2/reversal")
    assert record(scorer, own) == "recorded"
    evening.post("finish")
    assert record(scorer, own) == "round_over"
    assert evening.api.refused("POST", f"/tables/{own['id']}/scorers")["code"] == "round_over"


def test_a_scorers_token_writes_nothing_else_and_reads_no_other_money(evening):
    own, other = evening.draw()
    scorer, club = evening.scorer(own), evening.club
    parts = {"club": club.id, "player": club.players["Ann"], "tournament": evening.id, "int:number": "1"}

    def opened(**more):
        for route in ROUTES:
            path = re.sub("<(.*?)>", lambda part: (parts | more).get(part[1], "xx_" + "0" * 16), route.path)
            if scorer.request(route.method, path, route.example).status_code not in (403, 404):
                yield route.method, route.path

    assert {path for method, path in opened(table=own["id"]) if method != "GET"} == {
        f"/tables/<table>/{part}" for part in ("actions", "preview", "audits", "what-if")
    }
    assert {path for _, path in opened(table=other["id"])} == {
        *("/me", "/games", "/clubs", "/tournaments/<tournament>"),
        *(f"/clubs/<club>{part}" for part in ("", "/players", "/seasons")),
    }
    assert scorer.refused("GET", Tournament(club, 4).path)["code"] == "forbidden"


def test_an_ordinary_table_has_no_scorers(club):
    assert club.owner.refused("POST", f"{club.table('tally')}/scorers")["code"] == "not_in_a_tournament"
