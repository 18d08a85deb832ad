"""`casekeeper web` and `casekeeper worker`, run singly."""

import requests

from service.local.address import Address
from service.local.child import wait_until
from service.local.parts import Web
from service.settings import Settings
from tests.support.servers import Live


def test_parts_come_back_where_they_were(watchdog, postgres):
    with Live(watchdog, postgres, webs=2, workers=2) as live:
        first, second = live.webs
        first.kill()
        assert not first.answers()
        assert requests.get(f"{second.url}/healthz").ok
        first.start()
        assert requests.get(f"{first.url}/healthz").ok

        live.broker.kill()
        live.broker.start()
        with live.broker.client() as client:
            listening = lambda: sum(other["cmd"] == "brpop" for other in client.client_list())  # noqa: E731
            assert wait_until(lambda: listening() == 2, 90)


def test_web_logs_the_token_only_on_the_start_that_makes_it(watchdog, database_url, broker, tmp_path):
    settings = Settings(database_url, broker.url, tmp_path)
    web = Web(watchdog, settings, Address.free("127.0.0.1", 0), tmp_path / "web.log")
    for _ in range(2):
        with web:
            token = (tmp_path / "admin-token").read_text().strip()
            assert requests.get(f"{web.url}/api/v1/clubs", headers={"Authorization": f"Bearer {token}"}).ok
    assert web.log.read_text().count(token) == 1
