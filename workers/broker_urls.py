"""REDIS_URL means what it means to Redis's own client. Celery reads URLs in another way."""

import logging
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from redis.connection import parse_url

from events.refusal import Refusal

SCHEMES = ("redis://", "rediss://", "unix://", "redis+socket://")

_TRANSPORT_OPTIONS = {
    "client_name",
    "health_check_interval",
    "max_connections",
    "retry_on_timeout",
    "socket_connect_timeout",
    "socket_keepalive",
    "socket_timeout",
}
_IN_THE_ADDRESS = {"db", "virtual_host", "username", "password"}
_LEFT_TO_CELERY = ("ssl_", "credential_provider")

log = logging.getLogger(__name__)


class ForCelery(NamedTuple):
    url: str
    transport_options: dict[str, Any]


def for_celery(redis_url: str) -> ForCelery:
    """A refusal never repeats the URL, which may hold a password."""
    if not redis_url.startswith(SCHEMES):
        raise Refusal("not_configured", f"REDIS_URL should start with one of {', '.join(SCHEMES)}")
    try:
        parts = urlsplit(redis_url.replace("redis+socket://", "unix://", 1))
        given = parse_url(f"{parts.scheme}://{redis_url.partition('://')[2]}")  # type: ignore[no-untyped-call]
        in_the_path = "" if parts.scheme == "unix" else parts.path.strip("/")
        database = int(given.get("virtual_host", given.get("db", in_the_path or 0)))
    except ValueError:
        wanted = "a number as its port, its database and each timeout, and its password percent-encoded"
        raise Refusal("not_configured", f"REDIS_URL should have {wanted}.") from None

    sent = dict(parse_qsl(parts.query))
    query = {name: value for name, value in sent.items() if name.startswith(_LEFT_TO_CELERY)}
    for name in sorted(sent.keys() - query.keys() - _TRANSPORT_OPTIONS - _IN_THE_ADDRESS):
        log.warning("REDIS_URL's option %r is not used.", name)
    user, password = (quote(given.get(name, ""), safe="") for name in ("username", "password"))
    credentials = f"{user}:{password}@" if user or password else ""
    if parts.scheme == "unix":
        address = f"redis+socket://{credentials}{quote(given.get('path', ''))}"
        query["virtual_host"] = str(database)
    else:
        address = f"{parts.scheme}://{credentials}{parts.netloc.rpartition('@')[2]}/{database}"
    if parts.scheme == "rediss":
        # Left to itself, Celery would accept any certificate.
        query.setdefault("ssl_cert_reqs", "required")
    options = {name: given[name] for name in _TRANSPORT_OPTIONS & given.keys()}
    return ForCelery(f"{address}?{urlencode(query)}".removesuffix("?"), options)
