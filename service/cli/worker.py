import os
import warnings

import click
from celery.exceptions import SecurityWarning

from events.store.migrations import migrate
from service.cli._options import deployed_settings


@click.command()
@click.option(
    "--concurrency", type=click.IntRange(1, 64), default=2, show_default=True, help="Jobs run at once."
)
def worker(concurrency: int) -> None:
    """Run audits and other jobs, on DATABASE_URL and REDIS_URL."""
    migrate(deployed_settings().database_url)
    # The app reads its settings as it is imported, so they are checked first.
    from workers.app import app

    # Celery warns root at every start, for fear of pickled messages. Ours are JSON.
    warnings.simplefilter("ignore", SecurityWarning)
    app.worker_main(
        [
            "--quiet",
            "worker",
            "--pool=prefork",
            f"--concurrency={concurrency}",
            f"--hostname=casekeeper-{os.getpid()}@%h",
            "--loglevel=WARNING",
            "--without-gossip",
            "--without-mingle",
            "--without-heartbeat",
        ]
    )
