"""Importing records into a club: `planning` says what is new, and `playing` enters it."""

from workers.imports.task import Import

__all__ = ["Import"]
