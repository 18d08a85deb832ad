"""Celery workers: audits, statistics, rebuilds and imports."""
