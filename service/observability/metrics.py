"""Prometheus metrics at `/metrics`. They need a token, since they show when a club plays."""

import hmac
import os
from collections.abc import Callable, Iterator
from functools import cache
from typing import get_args

import psycopg
from flask import Blueprint, Response, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from events.store import jobs, tokens
from events.store.pool import Pool
from events.store.troubles import Cause
from service.http.access import require
from service.http.gate import Gate

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

_requests = Counter(
    "casekeeper_http_requests", "Requests answered.", ("method", "route", "status"), registry=None
)
_durations = Histogram(
    "casekeeper_http_request_duration_seconds",
    "From a request's arrival to its reply being ready.",
    ("method", "route"),
    buckets=SECONDS,
    registry=None,
)
_unavailable = Counter(
    "casekeeper_unavailable", "Requests told to come again, by the cause.", ("cause",), registry=None
)


def count_unavailable(cause: str) -> None:
    _unavailable.labels(cause).inc()


def count(method: str, route: str, status: int, seconds: float) -> None:
    """No label may be a client's own text, of which there is no end."""
    add_one, observe = _series(method, route, status)
    add_one()
    observe(seconds)


@cache
def _series(method: str, route: str, status: int) -> tuple[Callable[[], None], Callable[[float], None]]:
    return _requests.labels(method, route, status).inc, _durations.labels(method, route).observe


class _Backlog(Collector):
    """Read from the database at each scrape, so every web server gives the same."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def collect(self) -> Iterator[Metric]:
        try:
            with self._pool.connection() as db:
                backlog = jobs.backlog(db)
        except psycopg.OperationalError:
            backlog = None
        yield GaugeMetricFamily("casekeeper_database_up", "Whether it answers.", int(backlog is not None))
        if backlog is not None:
            unfinished = GaugeMetricFamily("casekeeper_jobs", "Unfinished jobs and parts.", labels=["status"])
            unfinished.add_metric(["queued"], backlog.queued)
            unfinished.add_metric(["running"], backlog.running)
            yield unfinished
            yield GaugeMetricFamily(
                "casekeeper_oldest_job_age_seconds", "Of those unfinished.", backlog.oldest_seconds
            )


class _Trouble(Collector):
    def __init__(self, look: Callable[[], Cause | None]) -> None:
        self._look = look

    def collect(self) -> Iterator[Metric]:
        found = self._look()
        trouble = GaugeMetricFamily("casekeeper_database_trouble", "What stops a write.", labels=["cause"])
        for cause in get_args(Cause):
            trouble.add_metric([cause], int(cause == found))
        yield trouble


def blueprint(
    pool: Pool, gate: Gate, scrapers_token: str | None, trouble: Callable[[], Cause | None]
) -> Blueprint:
    metrics, registry = Blueprint("metrics", __name__), CollectorRegistry()
    registry.register(_Backlog(pool))
    registry.register(_Trouble(trouble))
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(_requests)
        registry.register(_durations)
        registry.register(_unavailable)

    def is_scraper() -> bool:
        sent = request.authorization.token if request.authorization else None
        if not (sent and scrapers_token):
            return False
        return hmac.compare_digest(tokens.hashed(sent), tokens.hashed(scrapers_token))

    @metrics.get("/metrics")
    def scrape() -> Response:
        if not is_scraper():
            with pool.connection() as db:
                caller = gate.caller(db, request.headers.get("Authorization", ""), request.remote_addr or "")
            require(caller, "admin")
        headers = {"Cache-Control": "no-store"}
        return Response(generate_latest(registry), headers=headers, content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return metrics
