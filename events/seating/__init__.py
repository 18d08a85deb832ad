"""Who sits with whom in each round of a tournament."""
