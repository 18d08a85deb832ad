"""The write path: events and every projection of them, in the caller's one transaction."""
