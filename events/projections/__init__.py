"""Read models. Each can be dropped and rebuilt from the log to the same contents."""
