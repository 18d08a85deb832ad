import pytest

from service.local.address import Address
from service.local.parts import Web
from service.settings import Settings
from tests.support.api import Client


@pytest.fixture
def start_web(watchdog, database_url, broker, tmp_path, monkeypatch):
    """Starts a `casekeeper web` with no worker, and gives it with a client that has the admin token."""
    started = []

    def start(*options, **environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        settings = Settings(database_url, broker.url, tmp_path, "admin")
        web = Web(watchdog, settings, Address.free("127.0.0.1", 0), tmp_path / "web.log", options)
        started.append(web)
        web.start()
        return web, Client(web.url, settings.admin_token)

    yield start
    for web in started:
        web.stop()
