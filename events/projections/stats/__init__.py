"""Statistics as stored. Workers count hands, rate them and analyse them; requests only read."""
