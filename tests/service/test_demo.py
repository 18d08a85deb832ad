from events.games.registry import GAMES
from events.store.database import connect
from service import demo
from service.settings import Settings


def test_the_demo_club_has_every_game_a_correction_a_proved_revoke_and_an_open_hand(live, admin):
    club = demo.fill(Settings(live.database_url, ""))
    tables = admin.items(f"/clubs/{club.id}/tables")
    assert {table["game"] for table in tables} == set(GAMES)
    assert {bool(table["rate"]) for table in tables} == {True, False}

    tonight, mishaps = (f"/tables/{table['id']}" for table in tables if not table["closed"])
    assert admin.get(f"{tonight}/report")["hands"][-1]["status"] == "open"
    assert admin.get(f"{mishaps}/hands/5")["history"][0]["reason"] == "Copied from the wrong line"
    (finding,) = admin.get(f"{mishaps}/hands/6")["findings"]
    assert (finding["trick"], finding["proof"]) == (3, {"card": "QS", "trick": 7})

    (listed,) = admin.items(f"/clubs/{club.id}/tournaments")
    evening = admin.get(path := f"/tournaments/{listed['id']}")
    assert (evening["status"], evening["drawn"], evening["players"]) == ("finished", 3, 17)
    assert sum(row["total"] for row in evening["standings"]) == -10
    assert sum(admin.get(f"{path}/money")["awarded"].values()) == 8_000


def test_the_demo_club_is_made_once_whatever_it_is_renamed_to(database_url):
    settings = Settings(database_url, "")
    club = demo.fill(settings)
    with connect(database_url) as db:
        db.execute("UPDATE clubs SET name = 'Ours now'")
        assert demo.fill(settings).id == club.id
        assert db.execute("SELECT count(*) FROM clubs").fetchone() == (1,)
