"""Times an import of the largest sheet: `python -m tests.benchmarks.time_import [HANDS_A_DATE]`."""

import sys
import time
from contextlib import closing, contextmanager
from datetime import date, timedelta
from random import Random

from service.local.watchdog import Watchdog
from service.sheets.grid import ROWS
from tests.support.api import Client, Club
from tests.support.servers import Live, ScratchPostgres


def sheet(hands_a_date):
    chance, lines = Random(1), ["Date,Ann,Ben,Cy,Dee"]
    for row in range(ROWS):
        scores = [chance.randint(-99, 99) for _ in range(3)]
        day = date(1905, 1, 1) + timedelta(days=row // hands_a_date)
        lines.append(",".join(map(str, [day, *scores, -sum(scores)])))
    return "\n".join(lines).encode()


@contextmanager
def timed(what):
    started = time.monotonic()
    yield
    print(f"{time.monotonic() - started:7.2f} s  {what}", flush=True)


def main(hands_a_date=50):
    content = sheet(int(hands_a_date))
    with (
        closing(Watchdog()) as watchdog,
        ScratchPostgres(watchdog) as postgres,
        Live(watchdog, postgres) as live,
    ):
        club = Club(Client(live.url, live.admin_token))
        upload = {"data": content, "params": {"rows": "hands", "rate": "0.05", "paid": "true"}}
        with timed("preview"):
            club.owner.post(f"{club.path}/imports/preview", **upload)
        for attempt in ("import", "import again"):
            with timed(f"{attempt}: accepted"):
                job = f"/jobs/{club.owner.post(f'{club.path}/imports', **upload)['id']}"
            with timed(f"{attempt}: on the worker"):
                while (state := club.owner.get(job))["status"] in ("queued", "running"):
                    time.sleep(0.5)
            print(state["status"], state["result"].get("totals"))
        with timed("the club's balances"):
            club.owner.get(f"{club.path}/balances")


if __name__ == "__main__":
    main(*sys.argv[1:])
