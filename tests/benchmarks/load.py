"""A load generator light enough to share two cores with what it measures. It speaks only to loopback."""

import re
import selectors
import socket
import time
from collections import deque


def request(method, path, token, body=b"", **headers):
    lines = {"Host": "localhost", "Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    lines |= {
        "Content-Length": len(body),
        **{name.replace("_", "-"): value for name, value in headers.items()},
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in lines.items())
    return f"{method} /api/v1{path} HTTP/1.1\r\n{head}\r\n".encode() + body


class Connection:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._received = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def receive(self):
        """True once a whole reply has come. Anything but a success ends the benchmark."""
        chunk = self.socket.recv(1 << 16)
        assert chunk, "the server hung up"
        self._received += chunk
        head, gap, body = self._received.partition(b"\r\n\r\n")
        if not gap or len(body) < int(re.search(rb"(?i)content-length: (\d+)", head)[1]):
            return False
        assert head.startswith(b"HTTP/1.1 20"), self._received
        self._received = b""
        return True

    def timed(self, message):
        started = time.perf_counter()
        self.socket.sendall(message)
        while not self.receive():
            pass
        return time.perf_counter() - started


def throughput(port, tables, connections=8):
    """Requests a second. Each table is a list of requests, sent in order; the tables take turns."""
    waiting, total = deque(deque(table) for table in tables), sum(map(len, tables))
    selector, clients = selectors.DefaultSelector(), [Connection(port) for _ in range(connections)]

    def send_next(client):
        if waiting:
            table = waiting.popleft()
            client.socket.sendall(table.popleft())
            selector.register(client.socket, selectors.EVENT_READ, (client, table))

    started = time.perf_counter()
    for client in clients:
        send_next(client)
    while selector.get_map():
        ready = selector.select(60)
        assert ready, "the server is silent"
        for key, _ in ready:
            client, table = key.data
            if client.receive():
                selector.unregister(client.socket)
                if table:
                    waiting.append(table)
                send_next(client)
    seconds = time.perf_counter() - started
    for client in clients:
        client.socket.close()
    return total / seconds
