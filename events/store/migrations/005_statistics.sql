-- Statistics follow from `hands`, and workers keep them up. `casekeeper rebuild` makes them again.

-- A table's checkpoint: every hand that changed up to this version has been counted. It stands here so
-- that an index can hold just the tables that are behind, and so that a rebuilt row starts afresh.
ALTER TABLE tables ADD COLUMN counted_version integer NOT NULL DEFAULT -1;
CREATE INDEX tables_behind ON tables (club_id, played_at) WHERE counted_version < hands_version;

-- Tables at which a hand could not be counted. Each is tried again when it next changes.
CREATE TABLE stats_stops (
    table_id text PRIMARY KEY,
    club_id text NOT NULL,
    hand integer NOT NULL,
    counted_version integer NOT NULL
);
CREATE INDEX ON stats_stops (club_id);

-- A board is the hands of a club whose scores can be added together.
CREATE TABLE stats_boards (
    id integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    club_id text NOT NULL,
    game text NOT NULL,
    label text NOT NULL,
    unit text NOT NULL,
    low_wins boolean NOT NULL,
    -- The place from which ratings and streaks must be worked out again.
    unrated_from bytea,
    UNIQUE (club_id, game, label, unit, low_wins)
);
CREATE INDEX ON stats_boards (club_id) WHERE unrated_from IS NOT NULL;

-- Scored hands only. A `place` sorts in order of play.
CREATE TABLE stats_hands (
    board integer NOT NULL,
    place bytea NOT NULL,
    table_id text COLLATE "C" NOT NULL,
    number integer NOT NULL,
    version integer NOT NULL,
    size smallint NOT NULL,
    facts jsonb NOT NULL,
    analysis_status text NOT NULL CHECK (analysis_status IN ('pending', 'ready', 'unavailable', 'failed')),
    analysis_attempts smallint NOT NULL DEFAULT 0,
    analysis jsonb,
    PRIMARY KEY (board, place),
    UNIQUE (table_id, number)
);
CREATE INDEX stats_hands_pending ON stats_hands (board, place) WHERE analysis_status = 'pending';
CREATE INDEX ON stats_hands (board) WHERE analysis_status = 'failed';

-- `player` is the id that sat at the table, even after a merge. The form after the hand is the person's.
CREATE TABLE stats_scores (
    board integer NOT NULL,
    place bytea NOT NULL,
    player text COLLATE "C" NOT NULL,
    size smallint NOT NULL,
    score bigint NOT NULL,
    result smallint NOT NULL,
    mu double precision,
    sigma double precision,
    streak integer,
    PRIMARY KEY (board, place, player)
);
CREATE INDEX ON stats_scores (board, player, place);

-- Merges that ratings and streaks have yet to follow.
CREATE TABLE stats_merges (
    club_id text NOT NULL,
    player text NOT NULL
);
CREATE INDEX ON stats_merges (club_id);

CREATE FUNCTION note_a_merge() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO stats_merges VALUES (NEW.club_id, NEW.id);
    RETURN NULL;
END
$$;
CREATE TRIGGER merged AFTER UPDATE OF merged_into ON players FOR EACH ROW EXECUTE FUNCTION note_a_merge();
