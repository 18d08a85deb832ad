import csv
import io
import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from events.games.registry import GAMES
from events.wire.documents import encoded
from events.wire.names import Names
from tests.support.api import Club
from tests.support.random_play import random_table
from tests.support.records import correct, scores

NAMES = ["Ann", "=1+1", "Total", "Zoé", "007", "Date", "O'Neil; Jr"]


def exported(club, path, **params):
    """To a French reader, which must change only a plain sheet."""
    response = club.viewer.request("GET", path, params=params, headers={"Accept-Language": "fr"})
    assert response.ok, response.text
    return response.content


def rows_of(content, separator=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


def assert_it_imports_back(admin, club, table):
    for file_format, plain in product(("csv", "xlsx"), ("false", "true")):
        other = Club(admin, players=[])
        sheet = exported(club, f"{table}/exports/score-sheet", format=file_format, plain=plain)
        job = other.owner.job(other.owner.post(f"{other.path}/imports", data=sheet)["id"])
        assert job["status"] == "done", job
        balances = Counter()
        for imported in other.viewer.items(f"{other.path}/tables"):
            balances.update(imported["balances"])
        assert dict(balances) == club.viewer.get(table)["balances"]


@pytest.mark.parametrize("game", GAMES)
def test_a_score_sheet_of_any_game_imports_back(admin, game):
    timeline, actions = random_table(GAMES[game], Random(game), hands=3)
    opening = timeline.table.opening
    names = Names(dict(zip(opening.players, NAMES, strict=False)))
    players = names.render(opening.players)
    club = Club(admin, players=players)
    adjust = {"type": "adjust", "amounts": {players[0]: -7, players[1]: 4, "house": 3}, "reason": "late"}
    # The last action is left out, so that a hand played card by card is still open.
    played = json.loads(names.put_in(encoded(actions)))[:-1]
    table = club.table(game, players, adjust, *played, rules=opening.rules)
    assert_it_imports_back(admin, club, table)


def test_rulings_corrections_counts_and_a_gap_import_back(admin, club):
    table = club.table(
        "tally",
        "Ann Ben Cy",
        scores(Ann=5, Ben=-5),
        scores(Ann=1, Ben=1, Cy=-2),
        scores(Ben=9, Cy=-9),
        correct(1, scores(Ann=6, Ben=-6), scores(Ann=-2, Cy=2)),
        correct(3),
        {
            "type": "ruling",
            "hand": 2,
            "decision": "adjusted",
            "amounts": {"Ann": 3, "house": -3},
            "reason": ".",
        },
        {"type": "buy_in", "player": "Ann", "amount": 10},
        {"type": "cash_out", "player": "Ann", "amount": 15, "final": True},
        {"type": "close", "gap": {"Ben": 2}},
        played_at="2024-03-14",
    )
    assert [row[:1] + row[2:] for row in rows_of(exported(club, f"{table}/exports/score-sheet"))] == [
        ["Hand", "Ann", "Ben", "Cy", "house"],
        ["1", "6", "-6", "", ""],
        ["4", "-2", "", "2", ""],
        ["2", "3", "0", "0", "-3"],
        ["Count", "-2", "", "", "2"],
        ["Closing", "", "2", "", "-2"],
        ["Total", "5", "-4", "2", "-3"],
    ]
    header, *rows = rows_of(exported(club, f"{table}/exports/score-sheet", plain="true"), ";")
    assert header == ["Donne", "Date", "Ann", "Ben", "Cy", "La maison"]
    assert [row[0] for row in rows[3:]] == ["Décompte", "Clôture", "Total"]
    assert_it_imports_back(admin, club, table)


def test_a_ledger_is_exported_with_names_and_reversals(club):
    table = club.table("tally", "Ann Ben", scores(Ann=5, Ben=-5), correct(1))
    header, *rows = rows_of(exported(club, f"{table}/exports/ledger"))
    lines = [dict(zip(header, row, strict=True)) for row in rows]
    assert [(line["From"], line["To"], line["Amount"], line["Reverses"]) for line in lines] == [
        ("Ben", "Ann", "5", ""),
        ("Ann", "Ben", "5", "1"),
    ]


def test_players_who_are_named_like_french_headings_import_back(admin):
    players = ["Donne", "La maison", "Preneur", "Ann (joueur)"]
    club = Club(admin, players=players)
    table = club.table("tally", players, scores(**dict(zip(players, (6, -1, -2, -3), strict=True))))
    assert_it_imports_back(admin, club, table)


def test_a_plain_ledger_is_in_the_readers_language(club):
    adjust = {"type": "adjust", "amounts": {"Ann": 3, "house": -3}, "reason": "retard"}
    table = club.table("tally", "Ann Ben", adjust)
    header, row = rows_of(exported(club, f"{table}/exports/ledger", plain="true"), ";")
    assert header == ["Numéro", "Donne", "De", "À", "Points", "Motif", "Annule le numéro"]
    assert row[2:5] == ["La maison", "Ann", "3"]
