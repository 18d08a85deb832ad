"""A tournament is audited, rebuilt, fed and backed up like the rest, and follows its players."""

from io import BytesIO

import pytest

from events.projections import tournaments
from events.projections.rebuilding import rebuild
from events.projections.restoring import restore
from events.store import players, tokens
from events.store.backups.writing import backup
from events.store.database import connect, one_snapshot
from tests.support.api import Club
from tests.support.money import owed
from tests.support.tournaments import NAMES, Tournament


@pytest.fixture
def evening(admin):
    evening = Tournament(Club(admin, NAMES[:9]), 8)
    evening.club.owner.post(f"{evening.path}/fees", {"amount": 500})
    for table in evening.draw():
        evening.score(table, 6, 1, -3, -4)
    evening.draw()
    evening.post("rounds/2/reversal")
    evening.post("penalties", player="Ann", points=20, reason="late")
    return evening


def faults(evening):
    audit = evening.club.viewer.result(f"{evening.club.path}/audits")
    (own,) = audit["tournaments"]
    assert own["tournament_id"] == evening.id
    return audit["chain_ok"], audit["ledger_ok"], [found["check"] for found in own["discrepancies"]]


def test_an_audit_finds_an_altered_row_and_a_rebuild_mends_it(evening, live_db):
    assert faults(evening) == (True, True, [])
    live_db.execute("UPDATE tournament_tables SET number = 9 WHERE tournament_id = %s", [evening.id])
    assert faults(evening) == (True, False, ["ledger"])
    assert rebuild(live_db, evening.id) == evening.read()["version"]
    rebuild(live_db, evening.club.id)
    assert faults(evening) == (True, True, [])


def test_an_audit_finds_an_altered_penalty(evening, live_db):
    change = "UPDATE events SET body = replace(encode(body, 'escape'), %s, %s)::bytea WHERE stream = %s"

    def alter(was, now):
        with live_db.transaction():
            live_db.execute("SET LOCAL session_replication_role = replica")
            live_db.execute(change, [was, now, evening.id])

    alter('"points":20', '"points":21')
    found = faults(evening)
    # Other tests rebuild this database.
    alter('"points":21', '"points":20')
    assert found == (False, True, ["chain"])


def test_a_backup_restores_it_and_its_scorers_stay_at_their_tables(evening, live_db, database_url):
    table = evening.read()["draws"][0]["tables"][0]
    scorer, club = evening.scorer(table), evening.club.id
    with one_snapshot(live_db):
        file = BytesIO(b"".join(backup(live_db, club)))
    with connect(database_url) as db:
        assert restore(db, file).tables == 4
        here, there = (tournaments.of_club(one, club, players.read_names(one, club)) for one in (live_db, db))
        assert len(here) == 1 and here == there
        assert tokens.bearing(db, scorer.token).table == table["id"]


def test_the_clubs_feed_has_its_events_in_order(evening):
    viewer = evening.club.viewer
    fed = [
        item
        for item in viewer.get(f"{evening.club.path}/events")["items"]
        if item.pop("stream") == evening.id
    ]
    assert fed == viewer.items(f"{evening.path}/events")
    kinds = ["opened", "charged", "drawn", "drawn", "taken_back", "penalised"]
    assert [item["type"] for item in fed] == [f"tournament.{kind}" for kind in kinds]


def test_a_player_entered_under_two_names_is_one_after_a_merge(evening):
    club, before = evening.club, evening.totals()
    evening.post("departures", players=["Ben"])
    evening.post("arrivals", players=["Ines"])
    club.owner.post(f"{evening.path}/fees", {"amount": 500})
    (table,) = (table for table in evening.draw() if "Ines" in table["players"])
    evening.score(table, *(30 if player == "Ines" else -10 for player in table["players"]))
    club.owner.post(f"/players/{club.players['Ines']}/merge", {"into": "Ben"})

    totals = evening.totals()
    assert (len(totals), totals["Ben"]) == (8, before["Ben"] + 30)
    assert sorted(player for table in evening.draw() for player in table["players"]) == NAMES[:8]
    assert owed(club)["Ben"] == -1000
    club.owner.post(f"{evening.path}/fees", {"amount": 500})
    assert owed(club)["Ben"] == -500

    club.owner.post(f"/players/{club.players['Ann']}/anonymise")
    assert evening.totals()["Former player 1"] == totals["Ann"]
    assert "Ann" not in str([evening.read(), club.viewer.items(f"{evening.path}/events")])
