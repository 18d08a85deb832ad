"""The rules of the games: pure, and the only code that knows one game from another."""
