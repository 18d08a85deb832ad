"""What a process must know to play its part. It all comes from the environment."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path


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

    @classmethod
    def from_environment(cls, data: Path | None = None) -> "Settings":
        return cls(
            database_url=os.environ.get("DATABASE_URL", ""),
            redis_url=os.environ.get("REDIS_URL", ""),
            data=data.expanduser().absolute() if data else default_data(),
            admin_token=os.environ.get("CASEKEEPER_ADMIN_TOKEN", "").strip() or None,
            public_url=os.environ.get("CASEKEEPER_PUBLIC_URL", "").rstrip("/") or None,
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
        }
