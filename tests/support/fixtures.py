"""Fixtures for tests that use the live service."""

import pytest

from events.store.database import connect
from tests.support.api import Client, Club


@pytest.fixture
def admin(live):
    return Client(live.url, live.admin_token)


@pytest.fixture
def club(admin):
    """A club of its own, with Ann, Ben, Cy, Dee and Eve."""
    return Club(admin)


@pytest.fixture
def live_db(live):
    """A way into the live service's database, behind its back."""
    with connect(live.database_url) as db:
        yield db
