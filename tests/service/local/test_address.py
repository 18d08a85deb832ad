import ifaddr
import pytest

from service.local import address
from service.local.address import Address


@pytest.fixture
def network(monkeypatch, tmp_path):
    def connect(default=None, **hosts):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name)]) for name, host in hosts.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(address, "ROUTES", tmp_path / "route")
        if default:
            address.ROUTES.write_text(f"Iface\tDestination\tGateway\n{default}\t00000000\t0101A8C0\n")

    return connect


def test_phones_are_given_the_address_on_the_default_route(network):
    network(default="wlan0", lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20")
    assert Address("0.0.0.0", 8000).network_url() == "http://192.168.1.20:8000"


def test_a_hotspot_with_no_way_out_still_has_an_address(network):
    network(lo="127.0.0.1", eth0="169.254.3.4", wlan0="10.42.0.1")
    assert Address("0.0.0.0", 8000).network_url() == "http://10.42.0.1:8000"


def test_phones_are_given_no_address_that_they_cannot_reach(network):
    network(lo="127.0.0.1", wlan0="192.168.1.20")
    assert Address("127.0.0.1", 8000).network_url() is None
    network(lo="127.0.0.1")
    assert Address("0.0.0.0", 8000).network_url() is None


@pytest.mark.parametrize(("host", "url"), [("0.0.0.0", "http://127.0.0.1:80"), ("::", "http://[::1]:80")])
def test_a_browser_on_this_machine_is_sent_to_loopback(host, url):
    assert Address(host, 80).url == url
