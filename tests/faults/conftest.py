"""These tests break their servers, so they share none with other tests."""

import pytest

from tests.faults.harness import servers


@pytest.fixture(scope="module")
def live(watchdog):
    with servers(watchdog) as live:
        yield live
