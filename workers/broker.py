"""The broker, which only ever says "there is work". Losing it, or a message, loses nothing."""

import logging
import os
from threading import Event, Thread

from celery import Celery

from workers.broker_urls import ForCelery, for_celery

WORK = "casekeeper.work"
PATIENCE_SECONDS = 2

log = logging.getLogger(__name__)


def celery_on(redis_url: str) -> Celery:
    url, transport_options = for_celery(redis_url) if redis_url else ForCelery("", {})
    # Celery prefers these to anything that it is told, and they are meant for some other program.
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]
    app = Celery("casekeeper", broker=url, set_as_current=False)
    app.conf.update(
        task_default_queue="casekeeper",
        task_ignore_result=True,
        task_acks_late=True,
        task_reject_on_worker_lost=True,
        task_publish_retry=False,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_connection_timeout=PATIENCE_SECONDS,
        broker_transport_options={
            "socket_timeout": 2 * PATIENCE_SECONDS,
            "socket_connect_timeout": PATIENCE_SECONDS,
            **transport_options,
        },
    )
    return app


def wake(app: Celery, task: str) -> None:
    """A call that waits too long expires: by then the sweeper has made another."""
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
            app.send_task(task, connection=connection, expires=30)
    except Exception as error:
        log.info("The broker is away: %s", error)


class Bell:
    """Wakes a worker from a thread of its own, so that no request waits on the broker."""

    def __init__(self, redis_url: str) -> None:
        self._app = celery_on(redis_url)
        self._rung = Event()
        Thread(target=self._listen, name="bell", daemon=True).start()

    def ring(self) -> None:
        self._rung.set()

    def _listen(self) -> None:
        while self._rung.wait():
            self._rung.clear()
            wake(self._app, WORK)
