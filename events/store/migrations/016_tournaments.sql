-- Projections of each tournament's stream.
CREATE TABLE tournaments (
    id text PRIMARY KEY,
    club_id text NOT NULL,
    name text NOT NULL,
    played_at timestamptz NOT NULL,
    cancelled boolean NOT NULL
);
CREATE INDEX ON tournaments (club_id, played_at);

-- Those of a round that was taken back have no row.
CREATE TABLE tournament_tables (
    table_id text PRIMARY KEY,
    tournament_id text NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL
);
CREATE INDEX ON tournament_tables (tournament_id);

-- A scorer's token is for this table alone.
ALTER TABLE tokens ADD COLUMN table_id text;
