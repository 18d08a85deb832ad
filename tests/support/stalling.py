"""Clients that stop in the middle, as phones do when they leave the Wi-Fi."""

import json
import socket
from http.client import HTTPResponse

from tests.support.api import PATIENCE


def connected(web, sent=b"", buffer=None):
    line = socket.socket()
    if buffer:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
    line.settimeout(PATIENCE)
    line.connect((web.address.host, web.address.port))
    line.sendall(sent)
    return line


def begun(path, token, part, length=None):
    """The start of a POST. Without a `length` it is chunked, and lacks the chunk that ends it."""
    framing = f"Content-Length: {length}" if length else "Transfer-Encoding: chunked"
    head = f"POST /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n"
    head += f"Authorization: Bearer {token}\r\n{framing}\r\n\r\n"
    return head.encode() + (part if length else b"%x\r\n%b\r\n" % (len(part), part))


def reply_on(line):
    reply = HTTPResponse(line)
    reply.begin()
    return reply.status, json.loads(reply.read())
