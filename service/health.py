"""Liveness and readiness. The broker is no part of either: recording goes on without it."""

import time

from flask import Blueprint, Response

from events.store.pool import Pool
from events.store.troubles import TROUBLES, Cause, try_writing, unavailable
from service.http.problems import diagnosis
from service.observability import metrics
from service.settings import Settings

LATELY_SECONDS = 60


def trouble(pool: Pool, settings: Settings) -> Cause | None:
    """What would keep an action from being recorded now."""
    try:
        with pool.connection() as db:
            try_writing(db)
    except TROUBLES as error:
        return diagnosis(error, settings)
    return None


def blueprint(pool: Pool, settings: Settings) -> Blueprint:
    health = Blueprint("health", __name__)
    last_met: dict[str, float] = {}

    @health.get("/healthz")
    def alive() -> dict[str, str]:
        return {"status": "ok"}

    @health.get("/readyz")
    def ready() -> dict[str, object]:
        """One table's lock is no reason to send the others away, so such troubles are only listed."""
        if cause := trouble(pool, settings):
            raise unavailable(cause)
        lately = sorted(
            cause for cause, at in last_met.copy().items() if time.monotonic() - at < LATELY_SECONDS
        )
        return {"status": "ok", "lately": lately} if lately else {"status": "ok"}

    @health.after_app_request
    def note_trouble(response: Response) -> Response:
        if response.status_code == 503 and (cause := (response.json or {}).get("cause")):
            last_met[cause] = time.monotonic()
            metrics.count_unavailable(cause)
        return response

    return health
