-- Once a table's game is won: -1 for each loser, and for each winner the number of losers who pay them.
ALTER TABLE tables ADD COLUMN games json NOT NULL DEFAULT '{}';
