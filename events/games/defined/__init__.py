"""Games as data: one short file says how a hand is entered and scored. See docs/defining-a-game.md."""
