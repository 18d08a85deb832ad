"""What a process must know to play its part. It all comes from the environment."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from events.refusal import Refusal

CORS_ORIGINS = "CASEKEEPER_CORS_ORIGINS"
_ORIGIN = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+.-]*)://(?P<host>[\w.-]+|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?/?"
)


def default_data() -> Path:
    return Path(os.environ.get("CASEKEEPER_DATA") or user_data_path("casekeeper")).expanduser().absolute()


@dataclass(frozen=True)
class Settings:
    """A URL that is not set is empty. URLs and the token are secrets, so `repr` leaves them out."""

    database_url: str = field(repr=False)
    redis_url: str = field(repr=False)
    data: Path = field(default_factory=default_data)
    admin_token: str | None = field(default=None, repr=False)
    public_url: str | None = None
    cors_origins: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls, data: Path | None = None) -> "Settings":
        return cls(
            database_url=os.environ.get("DATABASE_URL", ""),
            redis_url=os.environ.get("REDIS_URL", ""),
            data=data.expanduser().absolute() if data else default_data(),
            admin_token=os.environ.get("CASEKEEPER_ADMIN_TOKEN", "").strip() or None,
            public_url=os.environ.get("CASEKEEPER_PUBLIC_URL", "").rstrip("/") or None,
            cors_origins=tuple(map(_origin, os.environ.get(CORS_ORIGINS, "").replace(",", " ").split())),
        )

    def check_redis_url(self) -> None:
        """Only its form: a broker that is away stops nobody from recording."""
        # Not at the top, so that commands which need no broker do not wait for its client to load.
        from workers.broker_urls import for_celery

        for_celery(self.redis_url)

    def environment(self) -> dict[str, str]:
        """The variables from which another process would read these same settings."""
        return {
            "DATABASE_URL": self.database_url,
            "REDIS_URL": self.redis_url,
            "CASEKEEPER_DATA": str(self.data),
            "CASEKEEPER_ADMIN_TOKEN": self.admin_token or "",
            "CASEKEEPER_PUBLIC_URL": self.public_url or "",
            CORS_ORIGINS: " ".join(self.cors_origins),
        }


def _origin(written: str) -> str:
    """As a browser would send it."""
    with suppress(ValueError):
        parts = _ORIGIN.fullmatch(written.lower())
        if parts and int(parts["port"] or 0) < 2**16:
            is_usual = parts["port"] in (None, {"http": "80", "https": "443"}.get(parts["scheme"]))
            host = parts["host"].encode("idna").decode()
            return f"{parts['scheme']}://{host}" + ("" if is_usual else f":{parts['port']}")
    raise Refusal(
        "not_configured",
        f"{CORS_ORIGINS} has {written!r}. Name each origin in full and with no path, as in https://example.org.",
    )
