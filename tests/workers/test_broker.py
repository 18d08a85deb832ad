import ssl

import pytest

from events.refusal import Refusal
from tests.support.servers import ScratchBroker
from workers.broker import WORK, celery_on, wake


@pytest.mark.parametrize(
    ("query", "checking"),
    [
        ("", ssl.CERT_REQUIRED),
        ("?ssl_ca_certs=ca.pem", ssl.CERT_REQUIRED),
        ("?ssl_cert_reqs=none", ssl.CERT_NONE),
    ],
)
def test_a_brokers_certificate_is_checked_unless_the_url_says_otherwise(query, checking):
    # Nothing connects until a message is sent.
    assert celery_on(f"rediss://127.0.0.1/0{query}").connection_for_write().ssl["ssl_cert_reqs"] == checking


@pytest.mark.parametrize(
    "url",
    [
        "unix://{}?db=3&password=p%40ss%3B%2F",
        "unix://:p%40ss%3B%2F@{}?db=3&socket_timeout=5&retry_on_timeout=yes",
        "redis+socket://default:p%40ss%3B%2F@{}?virtual_host=3",
    ],
)
def test_a_call_goes_to_the_urls_database_with_its_password(url, watchdog, monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_URL", "memory://")
    with ScratchBroker(watchdog) as broker, broker.client() as client:
        client.config_set("requirepass", "p@ss;/")
        wake(celery_on(url.format(broker.socket)), WORK)
        client.select(3)
        assert client.llen("casekeeper") == 1


def test_options_are_read_as_redis_reads_them(caplog):
    app = celery_on("redis://127.0.0.1:6380?db=2&password=secret&socket_timeout=5&colour=red")
    broker = app.connection_for_read()
    assert (broker.port, broker.virtual_host, broker.password) == (6380, "2", "secret")
    assert broker.transport_options["socket_timeout"] == 5
    assert "'colour' is not used" in caplog.text


@pytest.mark.parametrize("rest", [":port/0", "/first", "/0?socket_timeout=soon"])
def test_a_url_that_cannot_be_read_is_refused_without_its_password(rest):
    with pytest.raises(Refusal, match="REDIS_URL should have a number") as refusal:
        celery_on(f"redis://:secret@127.0.0.1{rest}")
    assert "secret" not in refusal.value.detail
