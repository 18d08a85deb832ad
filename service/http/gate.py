"""Who is calling, and the limit on guessing."""

import hmac
from collections.abc import Callable
from threading import Lock

from cachetools import TTLCache

from events.languages import message
from events.refusal import Refusal
from events.store import tokens
from events.store.database import Connection
from events.store.tokens import Token
from service.http.call import ADMIN, Caller

MOST_FAILED_SIGN_INS = 30
# No limit is needed to protect a token this long, so a guesser cannot lock its holder out.
_UNGUESSABLE = 32


class Gate:
    def __init__(self, admin_token: str | None, on_use: Callable[[str], None] = lambda _: None) -> None:
        self.on_use = on_use
        self._admin = tokens.hashed(admin_token) if admin_token else b""
        self._admin_is_guessable = len(admin_token or "") < _UNGUESSABLE
        # Distinct wrong tokens by address: a phone that keeps sending a revoked one is not guessing.
        self._guesses: TTLCache[str, set[bytes]] = TTLCache(10_000, ttl=60)
        self._lock = Lock()

    def is_admin(self, secret: str) -> bool:
        return hmac.compare_digest(tokens.hashed(secret), self._admin)

    def caller(self, db: Connection, authorization: str, address: str) -> Caller:
        secret = secret_in(authorization)
        if self.is_admin(secret):
            if not (self._admin_is_guessable and len(self._guesses_from(address)) >= MOST_FAILED_SIGN_INS):
                return Caller(ADMIN, "owner", None)
        elif token := tokens.bearing(db, secret):
            return bearer_of(token)
        guesses = self._guesses_from(address)
        if len(guesses) >= MOST_FAILED_SIGN_INS:
            raise Refusal("too_many_sign_ins", message("access.too_many_sign_ins"))
        guesses.add(tokens.hashed(secret))
        raise Refusal("unauthorized", message("access.unknown_token"))

    def _guesses_from(self, address: str) -> set[bytes]:
        with self._lock:
            return self._guesses.setdefault(address, set())


def secret_in(authorization: str) -> str:
    scheme, _, secret = authorization.strip().partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise Refusal("unauthorized", message("access.no_token"))
    return secret.strip()


def bearer_of(token: Token) -> Caller:
    return Caller(token.id, token.role, token.club_id, token.player, token.table)
