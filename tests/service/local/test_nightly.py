import errno
import gzip
from datetime import UTC, date, datetime, timedelta

import pytest
from click.testing import CliRunner

from events.store import clubs
from events.store.database import connect
from service.cli import main
from service.local import nightly
from service.local.folder import DataFolder
from service.local.shelf import Shelf
from service.settings import Settings
from tests.support.records import scores


def at(day, hour):
    return datetime(2026, 3, day, hour, tzinfo=UTC)


@pytest.fixture
def settings(database_url, tmp_path):
    return Settings(database_url, "", tmp_path)


def test_each_club_is_backed_up_once_a_night_by_its_own_clock(settings):
    with connect(settings.database_url) as db:
        both = [clubs.create(db, "Thursday", "EUR", zone).id for zone in ("Europe/Paris", "America/Chicago")]
    paris, chicago = map(DataFolder(settings.data).shelf, both)
    assert nightly.back_up_what_is_due(settings, at(2, 22))
    first = paris.file(date(2026, 3, 2)).stat()
    assert first.st_mode & 0o777 == 0o600
    for hour, in_paris, in_chicago in [(2, [2], [2]), (3, [3, 2], [2]), (10, [3, 2], [3, 2])]:
        nightly.back_up_what_is_due(settings, at(3, hour))
        assert [[night.day for night in shelf.nights()] for shelf in (paris, chicago)] == [
            in_paris,
            in_chicago,
        ]
    assert paris.file(date(2026, 3, 2)).stat().st_ino == first.st_ino


def test_the_rotation_keeps_days_weeks_and_months_and_nobody_elses_files(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    shelf = Shelf(tmp_path)
    (tmp_path / "mine.jsonl.gz").touch()
    for days in range(430):
        shelf.add(date(2025, 1, 1) + timedelta(days), [b""])
    week = ["03-06", "03-05", "03-04", "03-03", "03-02", "03-01", "02-28"]
    sundays = ["02-22", "02-15", "02-08"]
    months = ["01-31", "12-31", "11-30", "10-31", "09-30", "08-31", "07-31", "06-30", "05-31", "04-30"]
    assert [f"{night:%m-%d}" for night in shelf.nights()] == week + sundays + months
    assert (tmp_path / "mine.jsonl.gz").exists()


def test_a_failure_keeps_the_last_good_backup_and_stops_no_other_club(settings):
    with connect(settings.database_url) as db:
        both = [clubs.create(db, "Thursday", "EUR").id for _ in range(2)]
        damaged, sound = map(DataFolder(settings.data).shelf, both)
        nightly.back_up_what_is_due(settings, at(2, 12))
        db.execute("UPDATE streams SET head = head || 'x' WHERE id = %s", both[:1])
        assert not nightly.back_up_what_is_due(settings, at(3, 12))
        assert (len(damaged.nights()), len(sound.nights()), sound.failure) == (1, 2, None)
        assert "No backup of this could be restored" in damaged.failure
        db.execute("UPDATE streams SET head = substr(head, 1, length(head) - 1) WHERE id = %s", both[:1])
    assert nightly.back_up_what_is_due(settings, at(3, 13))
    assert (len(list(damaged.path.iterdir())), damaged.failure) == (2, None)


def test_the_owner_reads_of_a_failure_in_their_own_language(live, club, live_db, monkeypatch, capsys):
    def fill_the_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Shelf, "add", fill_the_disk)
    nightly.back_up(live_db, DataFolder(live.settings.data), clubs.find(live_db, club.id), at(2, 12))
    for language, said in [("en", "The server's disk is full."), ("fr", "Le disque du serveur est plein.")]:
        reply = club.owner.request("GET", f"{club.path}/backups", headers={"Accept-Language": language})
        assert reply.json()["failure"] == said
    assert "No space left on device" in capsys.readouterr().err


def test_the_file_that_the_owner_is_shown_restores_whole(live, club, live_db, database_url):
    club.table("tally", "Ann Ben", scores(Ann=3, Ben=-3))
    # Or a link's first use could be noted between the two backups.
    live_db.execute("UPDATE tokens SET last_used_at = now() WHERE club_id = %s", [club.id])
    nightly.back_up(live_db, DataFolder(live.settings.data), clubs.find(live_db, club.id), at(2, 12))
    shown = club.owner.get(f"{club.path}/backups")
    file = f"{shown['folder']}/{shown['kept'][0]['file']}"

    elsewhere = CliRunner(env={"DATABASE_URL": database_url})
    assert "1 table and 2 events" in elsewhere.invoke(main, ["restore", file]).stdout
    downloaded = club.owner.request("GET", f"{club.path}/backup").content
    assert elsewhere.invoke(main, ["backup", "-"]).stdout_bytes == gzip.decompress(downloaded)
