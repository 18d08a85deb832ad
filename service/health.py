"""Liveness and readiness. The broker is no part of either: recording goes on without it."""

from flask import Blueprint

from events.store.pool import Pool


def blueprint(pool: Pool) -> Blueprint:
    health = Blueprint("health", __name__)

    @health.get("/healthz")
    def alive() -> dict[str, str]:
        return {"status": "ok"}

    @health.get("/readyz")
    def ready() -> dict[str, str]:
        with pool.connection() as db:
            db.execute("SELECT 1")
        return {"status": "ok"}

    return health
