import re
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from events.refusal import Refusal
from events.store.migrations import PACKAGED, migrate


@pytest.fixture
def empty(postgres):
    with postgres.database(migrated=False) as url:
        yield url


@pytest.fixture
def scripts(tmp_path):
    (tmp_path / "002_deal.sql").write_text(
        "INSERT INTO cards VALUES ('100% ♠'); INSERT INTO cards VALUES ('♥');"
    )
    (tmp_path / "001_cards.sql").write_text("CREATE TABLE cards (name text);")
    return tmp_path


def cards(url):
    with psycopg.connect(url) as connection:
        return [name for (name,) in connection.execute("SELECT name FROM cards")]


def test_each_script_is_applied_once_and_in_order(empty, scripts):
    assert migrate(empty, scripts) == ["001_cards", "002_deal"]
    assert migrate(empty, scripts) == []
    (scripts / "003_more.sql").write_text("INSERT INTO cards VALUES ('♦');")
    assert migrate(empty, scripts) == ["003_more"]
    assert cards(empty) == ["100% ♠", "♥", "♦"]


def test_of_processes_that_start_together_exactly_one_migrates(empty, scripts):
    (scripts / "000_slow.sql").write_text("SELECT pg_sleep(0.3);")
    strict = f"{empty}&options=-c%20default_transaction_isolation%3Dserializable"
    with ThreadPoolExecutor(4) as pool:
        applied = list(pool.map(migrate, [strict] * 4, [scripts] * 4))
    assert sorted(applied) == [[], [], [], ["000_slow", "001_cards", "002_deal"]]
    assert cards(empty) == ["100% ♠", "♥"]


def test_a_failed_upgrade_changes_nothing(empty, scripts):
    migrate(empty, scripts)
    (scripts / "003_clear.sql").write_text("DELETE FROM cards;")
    (scripts / "004_broken.sql").write_text("SELECT * FROM nowhere;")
    with pytest.raises(Refusal, match=r'relation "nowhere" does not exist$'):
        migrate(empty, scripts)
    assert cards(empty) == ["100% ♠", "♥"]


def test_a_database_from_a_newer_release_is_refused(empty, scripts):
    migrate(empty, scripts)
    (scripts / "002_deal.sql").unlink()
    with pytest.raises(Refusal, match=r"newer release.*002_deal"):
        migrate(empty, scripts)


def test_a_database_that_cannot_hold_every_name_is_refused(postgres, scripts):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    with pytest.raises(Refusal, match="encoding is LATIN1"):
        migrate(postgres.url("latin"), scripts)


@pytest.mark.parametrize(
    "url", ["postgresql://ann:hunter2@/club?host={folder}", "postgres//ann:hunter2@club"]
)
def test_an_unreachable_database_gets_one_line_without_its_password(url, tmp_path):
    with pytest.raises(Refusal) as refusal:
        migrate(url.format(folder=tmp_path))
    assert refusal.value.code == "database_unreachable"
    assert "\n" not in refusal.value.detail
    assert "hunter2" not in refusal.value.detail


def test_the_packaged_scripts_apply_to_an_empty_database(empty):
    names = sorted(file.name for file in PACKAGED.iterdir() if file.name.endswith(".sql"))
    assert [name for name in names if not re.fullmatch(r"\d{3}_\w+\.sql", name)] == []
    assert [f"{name}.sql" for name in migrate(empty)] == names
