-- Which side of the hand the player was on, in a game of teams. No earlier release had any.
ALTER TABLE stats_scores ADD COLUMN team smallint;
