-- A projection of each club's own stream. It only points into the log, so it holds no amount to go wrong.
CREATE TABLE book_entries (
    club_id text COLLATE "C" NOT NULL,
    version integer NOT NULL,
    id text NOT NULL UNIQUE,
    -- A payment for a table has no date of its own.
    table_id text,
    dated timestamptz,
    -- The version that took it back.
    reversal integer,
    PRIMARY KEY (club_id, version)
);
CREATE INDEX ON book_entries (table_id) WHERE table_id IS NOT NULL;

-- What each imported table was made from, so that loading it again adds nothing. It is no projection.
CREATE TABLE imports (
    club_id text NOT NULL REFERENCES clubs,
    table_id text NOT NULL REFERENCES streams,
    -- A table has a row for each time that its sheet had grown.
    actions integer NOT NULL,
    digest bytea NOT NULL,
    PRIMARY KEY (club_id, table_id, actions)
);
