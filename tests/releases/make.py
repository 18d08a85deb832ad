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
from service.local.watchdog import Watchdog
from tests.support.api import Client, Club, eventually
from tests.support.cases import CASES
from tests.support.records import correct, scores
from tests.support.servers import Live, ScratchPostgres
from tests.support.tarot import act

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


def event_types():
    types = {"table.open", *TYPES.values()}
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


def fill(club):
    expected = {}
    for opening, actions, balances in tables():
        game, players = opening.pop("game"), opening.pop("players")
        expected[club.table(game, players, *actions, **opening)] = balances

    table = club.table("tally", "Ann Ben", *FOR_MONEY, rules={"unit": "chips"})
    expected[table] = {"Ann": 7, "Ben": -7}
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
        "money": {"Ann": -50, "Ben": 50, "Cy": -500, "house": 500},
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
        names = sorted({name for case in CASES for name in case["record"]["players"]} | {"Annie", "Gone"})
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
