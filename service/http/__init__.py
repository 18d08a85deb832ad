"""The way of every request: its token, its shape, its transaction and its reply."""
