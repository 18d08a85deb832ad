"""Clubs: their players, payments and seasons."""
