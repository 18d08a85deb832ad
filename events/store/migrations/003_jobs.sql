-- Jobs live here; the broker only wakes the workers.

CREATE TABLE jobs (
    id text PRIMARY KEY,
    serial bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    -- Null for a job on the whole installation.
    club_id text REFERENCES clubs,
    kind text NOT NULL,
    arguments bytea,
    status text NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'running', 'done', 'failed')),
    progress real NOT NULL DEFAULT 0,
    attempts integer NOT NULL DEFAULT 0,
    result bytea,
    -- What a viewer gets instead, where the result tells of hidden cards.
    viewers_result bytea,
    -- A job that fans out waits for its parts.
    parent_id text REFERENCES jobs ON DELETE CASCADE,
    parts integer,
    parts_left integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON jobs ((parent_id IS NOT NULL), serial) WHERE status IN ('queued', 'running') AND parts_left = 0;
CREATE INDEX ON jobs (club_id) WHERE status IN ('queued', 'running') AND parent_id IS NULL;
CREATE INDEX ON jobs (parent_id, serial) WHERE parent_id IS NOT NULL;
