"""Speculation: a round game in which the best trump, and cards unseen, are bought and sold."""
