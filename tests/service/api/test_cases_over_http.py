from dataclasses import replace
from threading import Thread

import pytest
from werkzeug.serving import make_server

from service.app import create_app
from tests.support.api import Client, Club
from tests.support.cases import CASES
from tests.support.guide import guide_game
from tests.support.records import only
from tests.support.tarot import act

# All the worked cases, and one of each game's long random ones.
CHOSEN = [case for case in CASES if "-random-" not in case["name"] or case["name"].endswith("-1")]


@pytest.fixture(scope="module")
def everybody(live):
    names = {name for case in CASES for name in case["record"]["players"]}
    return Club(Client(live.url, live.admin_token), sorted(names))


@pytest.mark.parametrize("case", CHOSEN, ids=lambda case: case["name"])
def test_a_record_sent_action_by_action_gives_the_independent_result(everybody, case):
    record = case["record"]
    table = everybody.table(record["game"], record["players"], rules=record["rules"])
    for number, action in enumerate(record["actions"], 1):
        response = everybody.owner.request("POST", f"{table}/actions", action)
        if not response.ok:
            got = response.json() | {"action": number}
            break
    else:
        got = everybody.owner.get(f"{table}/report")
    assert only(case["expect"], got) == case["expect"]


def test_the_guides_game_needs_only_registering_to_be_played(database_url, live):
    settings = replace(live.settings, database_url=database_url, admin_token="admin")
    with guide_game():
        app = create_app(settings)
        server = make_server("127.0.0.1", 0, app, threaded=True)
        Thread(target=server.serve_forever).start()
        try:
            club = Club(Client(f"http://127.0.0.1:{server.port}", "admin"))
            assert club.viewer.get("/games")["items"][-1]["options"]["stake"]["default"] == 1
            cuts = [act("cut", "Ben", card="KH"), act("cut", "Cy", card="2S"), act("cut", "Ann", card="9D")]
            table = club.table("high_card", "Ann Ben Cy", act("deal"), *cuts, rules={"stake": 5})
            assert club.viewer.get(table)["balances"] == {"Ann": -5, "Ben": 10, "Cy": -5}
            assert club.viewer.items(f"{table}/ledger")[0]["reason"] == "Ben cuts highest, with KH"
        finally:
            server.shutdown()
            app.extensions["pool"].close()
