-- Projections of each club's own stream. Like `book_entries`, they only point into the log.

CREATE TABLE agreements (
    club_id text COLLATE "C" NOT NULL,
    version integer NOT NULL,
    table_id text NOT NULL,
    PRIMARY KEY (club_id, version)
);
CREATE INDEX ON agreements (table_id);

CREATE TABLE remittances (
    club_id text COLLATE "C" NOT NULL,
    version integer NOT NULL,
    id text NOT NULL UNIQUE,
    payer text NOT NULL,
    payee text NOT NULL,
    -- The version of its latest answer.
    answer integer,
    waiting boolean NOT NULL DEFAULT true,
    PRIMARY KEY (club_id, version)
);
CREATE INDEX ON remittances (club_id) WHERE waiting;

-- How far each player has read the changes to their results. It is no projection.
CREATE TABLE looks (
    player_id text NOT NULL REFERENCES players,
    club_id text NOT NULL REFERENCES clubs,
    stream text NOT NULL,
    version integer NOT NULL,
    PRIMARY KEY (player_id, stream)
);
CREATE INDEX ON looks (club_id);

-- Whoever remains after a merge has yet to see what was changed under the other name.
CREATE FUNCTION forget_looks() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM looks WHERE player_id IN (NEW.id, NEW.merged_into);
    RETURN NULL;
END
$$;
CREATE TRIGGER unseen AFTER UPDATE OF anonymised, merged_into ON players FOR EACH ROW
    WHEN (NEW.anonymised OR NEW.merged_into IS NOT NULL) EXECUTE FUNCTION forget_looks();

-- No result is changed without one of these. `events/projections/changes.py` names the same.
CREATE INDEX events_that_change ON events (stream, version) WHERE type IN (
    'table.correct', 'table.undo', 'table.ruling', 'table.adjust', 'table.cash_out',
    'club.withdrew', 'club.reinstated'
);
