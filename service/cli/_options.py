"""Options that commands share, and how a command finds the Casekeeper that it should work on."""

from dataclasses import replace
from pathlib import Path

import click

from events.refusal import Refusal
from events.store.migrations import connect
from service.local.folder import DataFolder
from service.settings import Settings

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The data folder of `casekeeper serve`.  [default: CASEKEEPER_DATA, or your user data folder]",
)
host_option = click.option(
    "--host", default="127.0.0.1", show_default=True, help="Use 0.0.0.0 to let in phones on the same network."
)
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)


def running_settings(data: Path | None) -> Settings:
    """Settings whose database answers: the one in DATABASE_URL, or else that of the `serve` using `data`."""
    settings = Settings.from_environment(data)
    serving = DataFolder(settings.data).serving()
    # Another database's jobs must not be announced on this one's broker.
    if serving and settings.database_url in ("", serving.database_url):
        settings = replace(
            serving,
            redis_url=settings.redis_url or serving.redis_url,
            admin_token=settings.admin_token or serving.admin_token,
        )
    if not settings.database_url:
        raise Refusal(
            "not_running",
            f"Casekeeper is not running on {settings.data}. Start `casekeeper serve`, or set DATABASE_URL.",
        )
    connect(settings.database_url).close()
    return settings


def deployed_settings() -> Settings:
    """Settings for `web` and `worker`, which start no servers of their own."""
    settings = Settings.from_environment()
    if not (settings.database_url and settings.redis_url):
        raise Refusal(
            "not_configured", "Set DATABASE_URL and REDIS_URL, or run `casekeeper serve` to start everything."
        )
    settings.check_redis_url()
    return settings
