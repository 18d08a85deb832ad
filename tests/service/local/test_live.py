"""What tests of faults rely on: several of each part, and each part back at its address after a fault."""

import requests

from service.local.child import wait_until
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
