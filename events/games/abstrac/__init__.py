"""Abstrac: David Parlett's game of perfect information for two."""
