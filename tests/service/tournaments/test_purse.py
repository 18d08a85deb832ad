from concurrent.futures import ThreadPoolExecutor

from tests.support.api import Client
from tests.support.money import owed
from tests.support.records import correct, scores
from tests.support.tournaments import Tournament


def test_each_pays_one_entry_fee_however_it_is_charged_and_mended(club):
    evening = Tournament(club, 4)
    fees = f"{evening.path}/fees"
    with ThreadPoolExecutor() as pool:
        list(
            pool.map(lambda _: Client(club.owner.url, club.owner.token).post(fees, {"amount": 500}), range(4))
        )
    assert owed(club) == dict.fromkeys(["Ann", "Ben", "Cy", "Dee"], -500) | {"house": 2000}
    (line,) = club.viewer.get(f"/players/{club.players['Ann']}/statement")["lines"]
    assert (line["text"], line["amount"]) == ("Entry fee: Friday", -500)

    evening.post("arrivals", players=["Eve"])
    evening.post("departures", players=["Dee"])
    club.owner.post(fees, {"amount": 300})
    purse = club.owner.post(fees, {"amount": 0, "players": ["Ben"]})
    assert (purse["fee"], owed(club)) == (300, {"Ann": -300, "Cy": -300, "Eve": -300, "house": 900})

    latest = club.owner.items(f"{club.path}/postings")[0]
    club.owner.post(f"{club.path}/postings/{latest['id']}/reversal")
    assert club.viewer.get(f"{evening.path}/money")["charged"] == {"Ann": 300, "Cy": 300}
    assert evening.refused("cancellation") == "tournament_in_use"
    club.owner.post(fees, {"amount": 0})
    assert owed(club) == {}


def test_prizes_are_those_that_were_shown_and_are_mended_after_a_correction(club):
    evening = Tournament(club, 4, rounds=1)
    (table,) = evening.draw()
    evening.act(table, scores(Ann=9, Ben=-1, Cy=-1, Dee=-7))
    places = [1000, 500]
    assert evening.refused("prizes", places=places) == "tournament_not_finished"
    evening.post("finish")
    shown = evening.post("prizes/preview", places=places)["amounts"]
    assert shown == {"Ann": 1000, "Ben": 250, "Cy": 250} and owed(club) == {}
    for _ in range(2):
        club.owner.post(f"{evening.path}/prizes", {"places": places, "amounts": shown})
    assert owed(club) == shown | {"house": -1500}

    evening.act(table, correct(1, scores(Ann=9, Ben=-1, Cy=-9, Dee=1)))
    purse = club.viewer.get(f"{evening.path}/money")
    assert (purse["awarded"], purse["due"]) == (shown, {"Ann": 1000, "Dee": 500})
    assert evening.refused("prizes", places=places, amounts=shown) == "standings_changed"
    club.owner.post(f"{evening.path}/prizes", {"places": places})
    assert owed(club) == {"Ann": 1000, "Dee": 500, "house": -1500}
    assert len(club.viewer.get(f"/players/{club.players['Ann']}/statement")["lines"]) == 1

    club.owner.post(f"{club.path}/postings", {"kind": "write_off", "player": "Dee", "amount": 500})
    club.owner.post(f"{evening.path}/prizes", {"places": []})
    assert owed(club) == {"Dee": -500, "house": 500}
