"""How the work of keeping statistics is found, shared and stopped."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from random import Random

import pytest
from click.testing import CliRunner

from events.games.registry import GAMES
from events.projections.rebuilding import rebuild
from events.projections.stats import analyses, backlog, counting, rating
from events.store import codec, log
from events.store.database import connect
from events.table.actions import BuyIn, CashOut, Change, Correct, Ruling, Undo
from events.table.opening import open_table
from events.table.simulation import simulated_hand
from service.cli import main
from tests.support.statistics import StoredClub, catch_up
from workers import statistics


@pytest.fixture
def db(database_url):
    with connect(database_url) as db:
        yield db


@pytest.fixture
def stored(db):
    return StoredClub(db)


def abstrac(club):
    table = club.open(open_table(GAMES["abstrac"], tuple(club.players[:2])))
    with club.db.transaction():
        recording, chance = club.recording(table), Random(0)
        while not any(len(hand.steps) > 3 for hand in recording.timeline.hands()):
            for action in simulated_hand(recording.timeline, chance):
                recording.record(action)
        recording.save()
    return table


def analysis_status(db, table):
    *_, hand = codec.folded(log.read(db, table)).hands()
    return analyses.read(db, table, hand)[0]


def test_freshness_says_what_is_behind_and_since_when(db, stored):
    table = stored.duel(5)
    behind = stored.freshness()
    assert (behind.current, behind.tables_behind) == (False, 1)
    assert behind.as_of == log.read(db, table)[-1].recorded_at

    counting.count(db, table)
    counted = stored.freshness()
    assert (counted.current, counted.tables_behind, counted.ratings_behind) == (False, 0, True)
    assert counted.as_of > behind.as_of
    assert [line.rating for line in stored.boards()[0].standings()] == [None, None]

    catch_up(db)
    assert stored.freshness().current


def test_a_correction_rewrites_nothing_that_was_played_before_it(db, stored):
    table = stored.duel(1, 2, 3, 4)
    catch_up(db)
    written = "SELECT xmin::text FROM stats_scores WHERE player = %s ORDER BY place"
    before = db.execute(written, stored.players[:1]).fetchall()
    stored.record(table, Correct(changes=(Change(3, (stored.gain(-3),)),), reason="wrong way round"))
    catch_up(db)
    after = db.execute(written, stored.players[:1]).fetchall()
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, True, False, False]
    assert stored.total() == 4


def test_a_rebuild_remakes_statistics_even_while_they_are_being_counted(db, stored):
    table = stored.duel(5, 7)
    db.execute("DELETE FROM hands WHERE number = 2")
    from_bad_rows = counting.recount_of(db, table)
    rebuild(db, table)
    counting.store(db, from_bad_rows)
    assert stored.total() == 5
    catch_up(db)
    assert stored.total() == 12


def test_counts_that_are_taken_back_are_forgotten_though_a_worker_dies(db, stored):
    one, other = stored.players[:2]
    table = stored.open(open_table(GAMES["tally"], (one, other), {"unit": "chips"}))
    stored.record(table, BuyIn(player=one, amount=10), BuyIn(player=other, amount=10))
    stored.record(table, *(CashOut(player=p, amount=n, final=True) for p, n in ((one, 14), (other, 6))))
    catch_up(db)
    assert stored.total() == 4
    stored.record(table, Undo(), Undo())
    counting.recount_of(db, table)
    catch_up(db)
    assert db.execute("SELECT FROM stats_hands").fetchall() == []


def test_a_restored_club_has_the_statistics_that_it_had(db, database_url, postgres, stored, tmp_path):
    stored.duel(5, -2)
    abstrac(stored)
    catch_up(db)
    before = [(board.standings(), board.topics(None)) for board in stored.boards()]
    with postgres.database() as elsewhere, connect(elsewhere) as stored.db:
        for command, url in ("backup", database_url), ("restore", elsewhere):
            run = CliRunner().invoke(main, [command, str(tmp_path / "club.jsonl")], env={"DATABASE_URL": url})
            assert run.exit_code == 0, run.output
        catch_up(stored.db)
        assert [(board.standings(), board.topics(None)) for board in stored.boards()] == before


def test_a_hand_whose_facts_fail_stops_its_own_table_until_it_is_mended(db, stored, monkeypatch):
    def facts(_, transcript):
        assert 13 not in transcript.scores.values()
        return ()

    monkeypatch.setattr(type(GAMES["tally"]), "facts", facts)
    unlucky = stored.duel(1, 13, 100)
    stored.duel(1_000)
    catch_up(db)
    stored.record(unlucky, stored.gain(10_000))
    catch_up(db)
    (failure,) = stored.freshness().failures
    assert (failure.table_id, failure.hand, failure.stage) == (unlucky, 2, "facts")
    assert not stored.freshness().current
    assert stored.total() == 1_001

    stored.record(unlucky, Ruling(hand=2, decision="void", reason="unlucky"))
    catch_up(db)
    assert stored.freshness().current
    assert stored.total() == 11_101


def test_a_failed_analysis_is_reported_and_the_scores_still_count(db, stored, monkeypatch):
    monkeypatch.setattr(type(GAMES["abstrac"]), "analyse", lambda *_: 1 / 0)
    table = abstrac(stored)
    catch_up(db)
    assert {(failure.table_id, failure.stage) for failure in stored.freshness().failures} == {
        (table, "analysis")
    }
    assert analysis_status(db, table) == "failed"
    assert stored.total() > 0


def test_a_hand_that_keeps_killing_its_worker_is_given_up(db, stored):
    table = abstrac(stored)
    counting.count(db, table)
    (board,) = backlog.boards_to_analyse(db)
    for _ in range(analyses.MOST_ATTEMPTS):
        analyses.claim(db, board)
    assert analysis_status(db, table) == "pending"
    catch_up(db)
    assert analysis_status(db, table) == "failed"


def test_an_analysis_is_not_served_for_a_hand_that_has_changed_since(db, stored):
    table = abstrac(stored)
    catch_up(db)
    assert analysis_status(db, table) == "ready"
    stored.record(table, Undo(), Undo(action=log.find(db, table).version))
    assert analysis_status(db, table) == "pending"


def test_other_work_goes_on_during_a_slow_analysis(db, database_url, stored, monkeypatch):
    table, neighbour = abstrac(stored), StoredClub(db)
    meanwhile = []

    def analyse(*_):
        if not meanwhile:
            meanwhile.append(stored.total())
            stored.record(table, stored.gain(0))
            stored.duel(7)
            abstrac(neighbour)
            list(statistics.steps(db))
            meanwhile.extend([stored.total(), neighbour.freshness()])

    monkeypatch.setattr(type(GAMES["abstrac"]), "analyse", analyse)
    with connect(database_url) as slow:
        catch_up(slow)
    before, after, next_door = meanwhile
    assert after == before + 7
    # The second process of the worker stayed free.
    assert (next_door.tables_behind, bool(next_door.hands_to_analyse)) == (0, True)


def test_tonight_is_counted_before_a_backlog_of_past_years(db, stored, monkeypatch):
    monkeypatch.setattr(statistics, "TABLES_A_STEP", 1)
    for year in (2001, 2002):
        stored.duel(100, played_at=datetime(year, 1, 1, tzinfo=UTC))
    stored.duel(7)
    stored.duel(100, played_at=datetime(2003, 1, 1, tzinfo=UTC))
    assert statistics.count_and_rate(db, stored.id)
    assert stored.total() == 7


def test_workers_racing_each_other_and_the_recorder_count_every_hand_once(
    db, database_url, stored, monkeypatch
):
    monkeypatch.setattr(rating, "SCORES_AT_ONCE", 5)
    tables = [stored.duel(1) for _ in range(3)]

    def work():
        with connect(database_url) as own:
            while not recording.done():
                list(statistics.steps(own))

    with ThreadPoolExecutor(3) as pool:
        recording = pool.submit(lambda: [stored.record(table, stored.gain(1)) for table in tables * 30])
        for task in [recording, pool.submit(work), pool.submit(work)]:
            task.result()
    catch_up(db)
    ann, _ = stored.boards()[0].standings()
    assert (ann.hands, ann.total, ann.streak) == (93, 93, 93)


def test_idle_workers_and_a_small_club_read_few_rows_of_a_large_database(db, stored):
    StoredClub(db).duel(*range(3_000))
    stored.duel(1, 2, 3)
    catch_up(db)
    many_tables = """
        INSERT INTO tables SELECT id || n, club_id || n, game, label, unit, opening, played_at, players,
            hands, settled, cash, closed_at, hands_version, counted_version
        FROM tables, generate_series(1, 2000) n
    """
    db.execute(many_tables)
    db.execute("DELETE FROM book_changes")
    db.execute("VACUUM ANALYZE")
    rows_read = """
        SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables
        WHERE relname = 'tables' OR relname LIKE 'stats%'
    """
    with db.transaction():
        (before,) = db.execute(rows_read).fetchone()
        assert not statistics.is_behind(db)
        assert stored.freshness().current
        (board,) = stored.boards()
        assert all([board.standings(), board.rivalries(None), board.running(None, 1), not board.topics(None)])
        assert 0 < db.execute(rows_read).fetchone()[0] - before < 200
