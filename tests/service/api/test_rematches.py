from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Client
from tests.support.tarot import act

CAPOT = {"type": "result", "taker": "Ann", "capot": "attack"}


@pytest.fixture
def won(club):
    terms = {
        "rules": {"target": 200, "litige": False},
        "rate": "0.01",
        "stake": "2",
        "played_at": "2024-03-01",
    }
    return club.table("belote", "Ann Ben Cy Dee", CAPOT, **terms)


def rematch(client, table):
    return f"/tables/{client.post(f'{table}/rematch')['id']}"


def test_a_rematch_keeps_the_terms_and_the_partners_and_passes_the_deal(club, won):
    assert club.viewer.get(f"{won}/rematch") == {"id": None}
    again, before = club.viewer.get(rematch(club.recorder, won)), club.viewer.get(won)
    assert club.viewer.get(f"{won}/rematch") == {"id": again["id"]}
    assert [again[term] for term in ("rules", "rate", "stake")] == [before["rules"], "0.01", "2"]
    assert [team["players"] for team in again["teams"]] == [["Ben", "Dee"], ["Cy", "Ann"]]
    assert (again["next_dealer"], again["hands"], again["dated"]) == ("Ben", 0, False)
    assert (before["closed"], before["winners"]) == (True, ["Ann", "Cy"])


def test_many_phones_at_once_open_one_rematch(club, won):
    phones = [Client(club.recorder.url, club.recorder.token) for _ in range(6)]
    with ThreadPoolExecutor(len(phones)) as pool:
        assert len(set(pool.map(lambda phone: rematch(phone, won), phones))) == 1
    assert len(club.viewer.items(f"{club.path}/tables")) == 2


def test_a_rematch_that_is_withdrawn_makes_way_for_another(club, won):
    first = rematch(club.recorder, won)
    club.recorder.post(f"{first}/withdrawal")
    assert club.viewer.get(f"{won}/rematch") == {"id": None}
    assert rematch(club.recorder, won) == rematch(club.recorder, won) != first


def test_a_rematch_plays_the_tables_own_definition_after_the_clubs_has_gone(club):
    ours = club.owner.post(f"{club.path}/games", club.owner.get(f"{club.path}/games/belote/copy"))
    table = club.table(ours["name"], "Ann Ben Cy Dee", CAPOT, rules={"target": 200})
    club.owner.request("DELETE", f"{club.path}/games/{ours['name']}")
    assert club.viewer.get(f"{rematch(club.recorder, table)}/game")["definition"] == ours["definition"]


def test_a_table_behind_the_lock_is_left_as_it_is(club, won):
    club.owner.post(f"{club.path}/lock", {"through": "2024-03-31"})
    rematch(club.recorder, won)
    assert not club.viewer.get(won)["closed"]


@pytest.mark.parametrize(
    ("action", "code"), [(act("undo"), "not_won"), (act("leave", "Dee"), "too_few_players")]
)
def test_a_refused_rematch_changes_nothing(club, won, action, code):
    club.recorder.post(f"{won}/actions", action)
    assert club.recorder.refused("POST", f"{won}/rematch")["code"] == code
    assert [table["closed"] for table in club.viewer.items(f"{club.path}/tables")] == [False]
