"""Where the web server listens, and how browsers reach it."""

import errno
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import quote

import ifaddr

from events.refusal import Refusal

LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}
ROUTES = Path("/proc/net/route")


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @classmethod
    def free(cls, host: str, port: int) -> "Address":
        """The numeric address, if nothing listens there. Port 0 picks a free one.

        Granian shares a port with any other granian, so it would never notice that one is taken.
        """
        try:
            found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
            family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
            with socket.socket(family) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind(address)
                return cls(*probe.getsockname()[:2])
        except UnicodeError:
            raise Refusal("cannot_listen", f"Cannot listen on {host}: it is not a host name.") from None
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise Refusal("port_in_use", f"Port {port} is in use. Choose another with --port.") from None
            raise Refusal(
                "cannot_listen", f"Cannot listen on {host}, port {port}: {error.strerror}."
            ) from None

    @property
    def local_host(self) -> str:
        return LOOPBACK_OF_WILDCARD.get(self.host, self.host)

    @property
    def url(self) -> str:
        """For a browser on this machine."""
        return self._url(self.local_host)

    def network_url(self) -> str | None:
        """For a phone on the same network, if one could reach us."""
        host = _outward_host() if self.host in LOOPBACK_OF_WILDCARD else self.host
        return self._url(host) if host and not ip_address(host).is_loopback else None

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def sign_in_link(url: str, token: str) -> str:
    """The token rides in the fragment, which a browser sends to no server, and so to no log."""
    return f"{url}/#token={quote(token, safe='')}"


def _outward_host() -> str | None:
    """Asks only the kernel. The interface with the default route beats the bridges of containers and VMs."""
    routes = [line.split() for line in ROUTES.read_text().splitlines()] if ROUTES.exists() else []
    default = {interface for interface, destination, *_ in routes if destination == "00000000"}
    adapters = sorted(ifaddr.get_adapters(), key=lambda adapter: adapter.name not in default)
    hosts = (ip_address(ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str))
    return next((str(host) for host in hosts if not host.is_loopback and not host.is_link_local), None)
