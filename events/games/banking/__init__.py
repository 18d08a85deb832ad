"""Games in which punters bet against a banker."""
