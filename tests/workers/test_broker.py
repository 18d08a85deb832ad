import ssl

import pytest

from workers.broker import celery_on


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
