"""A whole club as one file: its directory, its logs and what it has imported."""
