"""Starting a job from the command line, and waiting for it with a progress bar."""

import time
from typing import Any

import msgspec
from rich.console import Console
from rich.progress import Progress

from events.refusal import Refusal
from events.store import jobs
from events.store.database import Connection
from service.settings import Settings
from workers.broker import WORK, celery_on, wake

POLL_SECONDS = 0.1
PATIENCE_SECONDS = 10


def wait_for(db: Connection, settings: Settings, job_id: str, title: str) -> Any:
    """The job's result; a `Refusal` if it fails."""
    if settings.redis_url:
        wake(celery_on(settings.redis_url), WORK)
    started = time.monotonic()
    with Progress(*Progress.get_default_columns(), console=Console(stderr=True)) as progress:
        bar = progress.add_task(title, total=1)
        while job := jobs.find(db, job_id):
            is_neglected = job.status == "queued" and time.monotonic() - started > PATIENCE_SECONDS
            label = f"{title} (waiting: is a worker running?)" if is_neglected else title
            progress.update(bar, completed=job.progress, description=label)
            if job.result is not None:
                result = msgspec.json.decode(job.result)
                if job.status == "failed":
                    raise Refusal(result["code"], result["detail"])
                return result
            time.sleep(POLL_SECONDS)
    raise Refusal("not_found", f"Job {job_id} has been deleted.")
