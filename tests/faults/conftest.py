"""These tests break their servers, so they share none with other tests."""

import pytest

from tests.support.servers import Live, ScratchPostgres


@pytest.fixture(scope="module")
def live(watchdog):
    with ScratchPostgres(watchdog) as postgres, Live(watchdog, postgres, webs=2, workers=2) as live:
        yield live
