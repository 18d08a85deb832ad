"""Whose failed sign-ins are counted together."""

from service.http.gate import MOST_FAILED_SIGN_INS
from tests.support.api import Client


def sign_in(web, token, forwarded_for):
    return Client(web.url, token).request("GET", "/games", headers={"X-Forwarded-For": forwarded_for})


def use_up_the_tries(web):
    for number in range(MOST_FAILED_SIGN_INS):
        assert sign_in(web, f"wrong-{number}", f"what-{number}-claims, 192.0.2.1").status_code == 401


def test_behind_a_proxy_each_address_that_it_reports_has_its_own_tries(start_web):
    web, _ = start_web(CASEKEEPER_PROXIES="1")
    use_up_the_tries(web)
    assert [sign_in(web, "wrong", address).status_code for address in ("192.0.2.1", "192.0.2.2")] == [
        429,
        401,
    ]


def test_with_no_proxy_declared_the_header_counts_for_nothing(start_web):
    web, _ = start_web()
    use_up_the_tries(web)
    assert sign_in(web, "wrong", "192.0.2.2").status_code == 429
