"""Fixtures that build on the servers of conftest.py."""
