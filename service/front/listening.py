"""Granian, set up so that no client keeps a connection by doing nothing."""

import resource
import socket

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.net import SocketSpec  # type: ignore[attr-defined]

from service import pages
from service.local.address import Address

# Granian counts idle keep-alive connections against this, and a phone holds several.
CONNECTIONS = 4_096
FINISH_SECONDS = 3


class Listener(Granian):  # type: ignore[misc,valid-type]
    def __init__(self, address: Address, processes: int, patience: int) -> None:
        # A new phone asks for two hundred files, and a room of them would hold up the tables in play.
        folders = pages.folders()
        super().__init__(
            "casekeeper",
            interface=Interfaces.ASGINL,
            address=address.host,
            port=address.port,
            workers=processes,
            backpressure=CONNECTIONS,
            # While it waits to learn a client's version of HTTP, granian keeps no time.
            http=HTTPModes.http1,
            http1_settings=HTTP1Settings(header_read_timeout=1_000 * patience),
            websockets=False,
            static_path_route=list(folders),
            static_path_mount=list(folders.values()),
            static_path_expires=pages.A_YEAR,
            log_level=LogLevels.error,
            log_access=False,
            log_dictconfig={"loggers": {"_granian": {"propagate": True}}},
            respawn_failed_workers=True,
            workers_kill_timeout=FINISH_SECONDS,
        )
        self._patience = patience
        # A connection may have a file too, for its upload.
        _allow_open_files(2 * CONNECTIONS + 1_024)

    def _init_shared_socket(self) -> None:
        """Granian has no setting for a client that stops reading. Linux has, and connections inherit it."""
        self._ssp, self._shd = None, SocketSpec(self.bind_addr, self.bind_port, self.backlog).build()
        self._sfd = self._shd.get_fd()
        self._sso = socket.socket(fileno=self._sfd)
        self._sso.set_inheritable(True)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            self._sso.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1_000 * self._patience)


def _allow_open_files(wanted: int) -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most))
