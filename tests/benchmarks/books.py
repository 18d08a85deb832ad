"""What a club's books cost to read, as its history grows."""

from datetime import UTC, datetime, timedelta

from events.clubs.log import Payment
from events.games.actions import Result
from events.games.registry import game_named
from events.projections import entries, totals
from events.recording.books import record_in_books
from events.recording.tables import Recording
from events.store.database import new_id
from events.store.log import Stamp
from events.table.opening import open_table
from tests.benchmarks.bench import Line, interleaved
from tests.benchmarks.growth import milliseconds
from tests.benchmarks.load import request
from tests.benchmarks.workload import Club


def with_a_history(db, tables):
    """A table a day, each with a hand and a part payment. Gives the club and its latest table."""
    club, stamp = Club(db), Stamp("admin", datetime.now(UTC))
    winner, loser, *_ = club.players
    with db.transaction():
        for days in range(tables, 0, -1):
            opening = open_table(
                game_named("tally"), club.players, rate="0.05", played_at=stamp.at - timedelta(days)
            )
            recording = Recording.new_table(db, club.id, opening, stamp)
            recording.record(Result(scores={winner: 9, loser: -9}))
            table = recording.save().id
            payment = Payment(
                id=new_id("pm"), source=loser, target=winner, amount=5, unit="money", table=table
            )
            record_in_books(db, entries.locked_stream(db, club.id), [payment], stamp)
    while totals.catch_up(db, club.id):
        pass
    return club, table


def books(bench, scale):
    site, sizes = bench.site(), {"long": int(5_000 * scale), "short": int(500 * scale)}
    clubs, web = {name: with_a_history(site.db, size) for name, size in sizes.items()}, site.web()
    site.db.execute("VACUUM ANALYZE")
    for what, path in [
        ("A club's balances", "/clubs/{club}/balances"),
        ("Its latest table's settlement", "/tables/{table}/settlement"),
    ]:
        asked = {
            name: [request("GET", path.format(club=club.id, table=table), club.token)] * 30
            for name, (club, table) in clubs.items()
        }
        times = interleaved(
            5, **{name: lambda many=many: milliseconds(web, many) for name, many in asked.items()}
        )
        measure = f"{what} at {sizes['long']:,} tables, against {sizes['short']:,}"
        yield Line(measure, times["long"], times["short"], "ms", at_most=2)
