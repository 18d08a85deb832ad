import os
import sys
import warnings

import click
from celery.exceptions import SecurityWarning
from celery.signals import setup_logging

from events.projections.upgrading import upgrade
from service.cli._logging import log_format_option, log_level_option
from service.cli._options import deployed_settings
from service.observability import logs


@click.command()
@click.option(
    "--concurrency", type=click.IntRange(1, 64), default=2, show_default=True, help="Long jobs run at once."
)
@log_format_option
@log_level_option
def worker(concurrency: int, log_format: str | None, log_level: str | None) -> None:
    """Run audits and other jobs, on DATABASE_URL and REDIS_URL."""
    upgrade(deployed_settings().database_url)
    # The app reads its settings as it is imported, so they are checked first.
    from workers.app import app

    app.conf.long_jobs = concurrency
    # With a listener here, Celery leaves logging alone.
    setup_logging.connect(lambda **_: logs.configure(log_format, log_level), weak=False)
    # Celery warns root at every start, for fear of pickled messages. Ours are JSON.
    warnings.simplefilter("ignore", SecurityWarning)
    # It also announces its shutdown on standard output, which a service manager would mix into the log.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    app.worker_main(
        [
            "--quiet",
            "worker",
            "--pool=prefork",
            f"--concurrency={concurrency + 1}",
            f"--hostname=casekeeper-{os.getpid()}@%h",
            "--without-gossip",
            "--without-mingle",
            "--without-heartbeat",
        ]
    )
