"""Idempotency-Key: a repeated write gets its first reply, and happens once."""

import hashlib
import json
from typing import NamedTuple

from flask import Request

from events.languages import message
from events.refusal import Refusal
from events.store import replies
from events.store.database import Connection
from events.store.replies import Reply
from events.wire.documents import parsed
from service.http.call import Caller

LONGEST_KEY = 255


class Repeated(Exception):
    """Another request with this key committed first. Raised to roll this one back."""


class Key(NamedTuple):
    key: bytes
    request: bytes

    def remember(self, db: Connection, body: bytes, etag: str | None) -> None:
        if not replies.remember(db, self.key, Reply(self.request, body, etag)):
            raise Repeated

    def first_reply(self, db: Connection) -> Reply | None:
        reply = replies.recall(db, self.key)
        if reply and reply.request != self.request:
            raise Refusal("idempotency_key_reused", message("request.key_reused"))
        return reply


def key_of(request: Request, caller: Caller, content: bytes) -> Key | None:
    sent = request.headers.get("Idempotency-Key")
    if not sent:
        return None
    if len(sent) > LONGEST_KEY:
        raise Refusal("invalid_request", message("request.key_too_long", most=LONGEST_KEY))
    scope = json.dumps([caller.token_id, request.method, request.path, sent]).encode()
    return Key(_hash(scope), _hash(request.query_string + b"\n" + _canonical(content)))


def _canonical(content: bytes) -> bytes:
    """A retry may space or order its JSON differently."""
    try:
        return json.dumps(parsed(content), sort_keys=True).encode()
    except Refusal:
        return content


def _hash(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()
