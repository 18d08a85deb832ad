"""PostgreSQL: the log and its hash chain, the directory of clubs, players and tokens, and migrations."""
