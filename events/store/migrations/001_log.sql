-- The directory. Names can be changed or erased, so they stand here and never in the log.

CREATE TABLE clubs (
    id text PRIMARY KEY,
    serial bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name text NOT NULL,
    currency text NOT NULL,
    -- Fixed at the start, since amounts are stored in minor units.
    decimals smallint NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- Counts changes to the club's names, for caches and ETags.
    names_version integer NOT NULL DEFAULT 0,
    -- Follows the club's stream. It stands here because every append must look at it.
    locked_through date
);

CREATE TABLE players (
    id text PRIMARY KEY,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    club_id text NOT NULL REFERENCES clubs,
    -- Null for a player who was merged into another.
    name text,
    merged_into text REFERENCES players,
    anonymised boolean NOT NULL DEFAULT false,
    CHECK ((name IS NULL) = (merged_into IS NOT NULL))
);
CREATE INDEX ON players (club_id, serial);

-- Names and aliases together, so that neither can shadow the other.
CREATE TABLE spellings (
    club_id text NOT NULL REFERENCES clubs,
    folded text NOT NULL,
    spelling text NOT NULL,
    player_id text NOT NULL REFERENCES players,
    PRIMARY KEY (club_id, folded)
);
CREATE INDEX ON spellings (player_id);

CREATE TABLE presets (
    id text PRIMARY KEY,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    club_id text NOT NULL REFERENCES clubs,
    game text NOT NULL,
    name text NOT NULL,
    folded text NOT NULL,
    rules json NOT NULL,
    UNIQUE (club_id, game, folded)
);

CREATE TABLE tokens (
    id text PRIMARY KEY,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    club_id text NOT NULL REFERENCES clubs,
    hash bytea NOT NULL UNIQUE,
    role text NOT NULL CHECK (role IN ('owner', 'recorder', 'viewer')),
    player_id text REFERENCES players,
    created_at timestamptz NOT NULL DEFAULT now(),
    revoked_at timestamptz
);
CREATE INDEX ON tokens (club_id, serial);

-- The log. A stream is a table, or a club's payments; its row is the lock that orders its appends.

CREATE TABLE streams (
    id text PRIMARY KEY,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    club_id text NOT NULL REFERENCES clubs,
    version integer NOT NULL,
    head bytea NOT NULL
) WITH (fillfactor = 70);
CREATE INDEX ON streams (club_id, serial);

CREATE TABLE events (
    stream text COLLATE "C" NOT NULL,
    version integer NOT NULL,
    type text NOT NULL,
    format smallint NOT NULL,
    recorded_at timestamptz NOT NULL,
    recorder text NOT NULL,
    -- JSON, kept as the very bytes that were hashed.
    body bytea NOT NULL,
    hash bytea NOT NULL,
    PRIMARY KEY (stream, version)
);

CREATE FUNCTION refuse_to_rewrite_the_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the log is append-only: % is refused', TG_OP;
END
$$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_rewrite_the_log();

-- Replies to requests that carried an Idempotency-Key.
CREATE TABLE replies (
    key bytea PRIMARY KEY,
    request bytea NOT NULL,
    body bytea NOT NULL,
    etag text,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON replies USING brin (created_at);
