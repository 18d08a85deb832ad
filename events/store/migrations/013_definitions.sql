-- Once a table's game is won: -1 for each loser, and for each winner the number of losers who pay them.
ALTER TABLE tables ADD COLUMN games json NOT NULL DEFAULT '{}';

-- A club's own games. A table copies its game's text into its opening, and never reads this again.
CREATE TABLE definitions (
    serial bigint GENERATED ALWAYS AS IDENTITY,
    club_id text NOT NULL REFERENCES clubs,
    name text NOT NULL,
    text text NOT NULL,
    version integer NOT NULL,
    PRIMARY KEY (club_id, name)
);
