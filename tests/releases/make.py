"""`uv run python -m tests.releases.make` saves what this release stores, for every later one to open.

It records, over HTTP, tables whose results are known from outside the code, and that have between them every
type of event.
"""

import gzip
import json
import os
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import get_args, get_origin

from events.clubs.log import TYPES
from events.games.registry import GAMES
from events.store.database import connect
from events.table.vocabulary import sendable
from events.tournaments import log as tournaments
from service.local.watchdog import Watchdog
from tests.support.api import Client, Club, eventually
from tests.support.cases import CASES
from tests.support.imports import imported
from tests.support.records import correct, scores
from tests.support.servers import Live, ScratchPostgres
from tests.support.tarot import act
from tests.support.tournaments import Tournament

FOLDER = Path(__file__).parent / version("casekeeper")

# The event types that no case has. The balances are worked out from the rules.
EXTRAS = [
    (
        {"game": "french_tarot", "players": ["Ann", "Ben", "Cy"]},
        [act("deal"), act("contract", "Ben", contract="garde"), act("announce_slam", "Ben"), act("undo")],
        {"Ann": 0, "Ben": 0, "Cy": 0},
    ),
    *(
        ({"game": game, "players": ["Ann", "Ben"]}, [*start, scores(Ann=3, Ben=-3)], {"Ann": 3, "Ben": -3})
        for game, start in [(game, [act("deal"), act("end")]) for game in ("faro", "basset", "stuss")]
        + [("trente_et_quarante", [])]
    ),
]
FOR_MONEY = [
    *(act("buy_in", player, amount=20, cash_with="Ann") for player in ("Ann", "Ben")),
    scores(Ann=7, Ben=-7),
    correct(0, act("open", rate="0.50")),
    act("close"),
]
ENTRANTS = [f"Entrant {number}" for number in range(1, 9)]
SNAP = """\
game: snap
title: Snap
players: 2
hand:
  caller: {label: Winner, is: player}
score:
  Won: 3 if caller in side else 0
examples:
  Ann wins: {hand: {caller: Ann}, scores: {Ann: 3}}
"""


def event_types():
    types = {"table.open", *TYPES.values(), *tournaments.TYPES.values()}
    for game in GAMES.values():
        for kind in (get_origin(kind) or kind for kind in get_args(sendable(game))):
            types.add(f"{game.name if kind in game.actions else 'table'}.{kind.kind()}")
    return types


def tables():
    """Each case that shows a new type of action, or a new field of one."""
    seen = set()
    for case in sorted(CASES, key=lambda case: len(case["record"]["actions"])):
        opening = {key: value for key, value in case["record"].items() if key != "actions"}
        shapes = {(opening["game"], a["type"], field) for a in case["record"]["actions"] for field in a}
        if "balances" in case["expect"] and not shapes <= seen:
            seen |= shapes
            yield opening, case["record"]["actions"], case["expect"]["balances"]
    yield from EXTRAS


def play_a_tournament(club):
    """Each entrant's total, and what its fees and prize leave each account with."""
    evening = Tournament(club, ENTRANTS[:7], rounds=2)
    evening.post("cancellation")
    evening.post("reopening")
    evening.post("arrivals", players=ENTRANTS[7:])
    club.owner.patch(evening.path, {"rounds": 1})
    evening.draw()
    evening.post("rounds/1/reversal")
    first, second = evening.draw()
    evening.post("rounds/1/swaps", player=first["players"][0], other=second["players"][0])
    totals = {}
    for table, amounts in zip(
        evening.read()["draws"][0]["tables"], [(9, -1, -3, -5), (4, 2, 0, -6)], strict=True
    ):
        evening.score(table, *amounts)
        totals |= zip(table["players"], amounts, strict=True)
    winner = max(totals, key=totals.get)
    pardoned = evening.post("penalties", player=winner, points=50)["penalties"][0]["id"]
    club.owner.request("DELETE", f"{evening.path}/penalties/{pardoned}")
    evening.post("departures", players=ENTRANTS[:1])
    evening.post("finish")
    club.owner.post(f"{evening.path}/fees", {"amount": 100, "players": ENTRANTS})
    club.owner.post(f"{evening.path}/prizes", {"places": [800]})
    return {evening.path: totals}, dict.fromkeys(ENTRANTS, -100) | {winner: 700}


def check_as_a_player(club, table):
    ben = Client(
        club.owner.url, club.owner.post(f"{club.path}/tokens", {"role": "viewer", "player": "Ben"})["token"]
    )
    agreed = {"table": table.removeprefix("/tables/"), "hand": 1}
    ben.post(f"{club.path}/agreements", agreed | {"scores": {"Ann": 7, "Ben": -7}})
    ben.post(f"{club.path}/retractions", agreed)
    remitted = ben.post(f"{club.path}/remittances", {"to": "Ann", "amount": 50})
    club.owner.post(f"{club.path}/remittances/{remitted['id']}/answers", {"reply": "decline"})

    offer = act(
        "dispute",
        hand=1,
        claim="a revoke",
        evidence=[act("trick", number=3, leader="Ben", cards="KS T4 ? ?")],
    )
    weighed = [
        act("set_aside_evidence", hand=1, offer=2, reason="unsure"),
        act("accept_evidence", hand=1, offer=3),
    ]
    result = act("result", declarer="Ben", scheme="tarocchi", bid_points=20, points=47)
    disputed = club.table("overtrumps", "Ann Ben Cy Dee", result, offer, offer, *weighed)
    return {disputed: {"Ann": -47, "Ben": 141, "Cy": -47, "Dee": -47}}


def fill(club):
    expected = {}
    for opening, actions, balances in tables():
        game, players = opening.pop("game"), opening.pop("players")
        expected[club.table(game, players, *actions, **opening)] = balances

    table = club.table("tally", "Ann Ben", *FOR_MONEY, rules={"unit": "chips"})
    expected[table] = {"Ann": 7, "Ben": -7}
    expected |= check_as_a_player(club, table)
    club.owner.post(f"{club.path}/games", {"definition": SNAP})
    snap = club.table("snap", "Ann Ben", act("result", caller="Ann"))
    expected[snap] = {"Ann": 3, "Ben": 0}
    for step in ("withdrawal", "reinstatement"):
        club.owner.post(f"{snap}/{step}", {"reason": "a slip", "confirm": True})
    imported(club, "Hand,Ann,Ben\n1,4,-4\n")
    standings, purse = play_a_tournament(club)

    paid = club.owner.post(f"{club.path}/payments", {"from": "Cy", "to": "Ann", "amount": 1})
    club.owner.post(f"{club.path}/payments/{paid['id']}/reversal", {"reason": "a slip"})
    club.owner.post(f"{club.path}/payments", {"from": "Ann", "to": "Ben", "amount": 600})
    club.owner.post(f"{club.path}/postings", {"kind": "dues", "player": "Cy", "amount": 500})
    spent = club.owner.post(
        f"{club.path}/expenses", {"paid_by": "Ann", "amount": 900, "among": ["Ben", "Cy"]}
    )
    club.owner.post(f"{club.path}/expenses/{spent['id']}/reversal")
    club.owner.post(f"{club.path}/lock", {"through": "2020-12-31"})
    club.owner.post(f"{club.path}/presets", {"name": "Ours", "game": "faro", "rules": {"split": "half"}})
    club.owner.post(f"/players/{club.players['Annie']}/merge", {"into": "Ann"})
    club.owner.post(f"/players/{club.players['Gone']}/anonymise")
    return {
        "club": club.path,
        "token": club.owner.token,
        "tables": expected,
        # Ben lost 3.50 and had paid Ann 10.00 in cash for his chips, of which she has repaid 6.00.
        "money": {"Ann": -50, "Ben": 50, "Cy": -500, "house": 500, **purse},
        "tournaments": standings,
        "receipts": {table: club.owner.get(f"{table}/receipt")["receipt"]},
    }


def save(name, content):
    (FOLDER / name).write_bytes(gzip.compress(content, mtime=0))


def main():
    FOLDER.mkdir()
    with (
        closing(Watchdog()) as watchdog,
        ScratchPostgres(watchdog) as postgres,
        Live(watchdog, postgres) as live,
    ):
        names = sorted(
            {name for case in CASES for name in case["record"]["players"]} | {"Annie", "Gone", *ENTRANTS}
        )
        club = Club(Client(live.url, live.admin_token), names)
        expected = fill(club)
        eventually(lambda: club.owner.get(f"{club.path}/stats")["freshness"]["current"])
        with connect(live.database_url) as db:
            missing = event_types() - {kind for (kind,) in db.execute("SELECT DISTINCT type FROM events")}
        assert not missing, f"add to EXTRAS: {sorted(missing)}"

        (FOLDER / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
        save("logs.json.gz", json.dumps([club.owner.get(f"{t}/log") for t in expected["tables"]]).encode())
        dump = [postgres.programs / "pg_dump", "--rows-per-insert=500", "--no-owner", live.database_url]
        save("database.sql.gz", subprocess.check_output(dump))
        backup = [sys.executable, "-m", "service", "backup", "-"]
        save("backup.jsonl.gz", subprocess.check_output(backup, env=os.environ | live.settings.environment()))


if __name__ == "__main__":
    main()
