"""The servers that tests share. Each starts when a test first asks for it."""

import gc
import os
from contextlib import closing

import pytest

from service.local.watchdog import Watchdog
from tests.support.servers import Live, ScratchBroker, ScratchPostgres

pytest_plugins = ["tests.support.fixtures"]

SETTINGS = ("DATABASE_URL", "REDIS_URL", "CASEKEEPER_DATA", "CASEKEEPER_ADMIN_TOKEN", "CASEKEEPER_PUBLIC_URL")
OPTIONS = (
    "CASEKEEPER_CLIENT_TIMEOUT",
    "CASEKEEPER_CORS_ORIGINS",
    "CASEKEEPER_LOG_FORMAT",
    "CASEKEEPER_LOG_LEVEL",
    "CASEKEEPER_METRICS_TOKEN",
    "CASEKEEPER_PROXIES",
)
LOG_TAIL = 5_000


def pytest_addoption(parser):
    parser.addoption(
        "--install", action="store_true", help="also install from a wheel and from git, and generate clients"
    )


def pytest_configure():
    # These may name somebody's real club, which no test may touch.
    for name in (*SETTINGS, *OPTIONS):
        os.environ.pop(name, None)
    # The tests start hundreds of processes, each of which would compile the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    # Or Python would search thousands of tests and their schemas for garbage, again and again.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Shows what the servers said beside a failure, since a 500 explains nothing."""
    report = yield
    # By the last test's teardown, the logs are gone.
    if report.failed and report.when != "teardown" and (live := getattr(item, "funcargs", {}).get("live")):
        report.sections.extend((name, log[-LOG_TAIL:]) for name, log in live.troubles().items() if log)
    return report


@pytest.fixture(scope="session", autouse=True)
def _private_data_folder(tmp_path_factory):
    """Keeps a command that is given no `--data` away from a `serve` that the developer is running."""
    os.environ["CASEKEEPER_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def watchdog():
    with closing(Watchdog()) as watchdog:
        yield watchdog


@pytest.fixture(scope="session")
def postgres(watchdog):
    with ScratchPostgres(watchdog) as postgres:
        yield postgres


@pytest.fixture(scope="session")
def broker(watchdog):
    with ScratchBroker(watchdog) as broker:
        yield broker


@pytest.fixture
def database_url(postgres):
    """A migrated database for this test alone."""
    with postgres.database() as url:
        yield url


@pytest.fixture(scope="session")
def live(watchdog, postgres):
    with Live(watchdog, postgres) as live:
        yield live
