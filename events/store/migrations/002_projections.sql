-- Everything here follows from the log, and `casekeeper rebuild` makes it again.

CREATE TABLE tables (
    id text PRIMARY KEY,
    club_id text NOT NULL,
    game text NOT NULL,
    label text NOT NULL,
    unit text NOT NULL,
    opening json NOT NULL,
    played_at timestamptz NOT NULL,
    -- Everyone who ever sat there.
    players text[] NOT NULL,
    hands integer NOT NULL,
    -- Each account's balance, leaving out the open hand.
    settled json NOT NULL,
    -- Chips' worth that each player has handed over in cash, net.
    cash json NOT NULL,
    -- The version that closed it, which its receipt names.
    closed_at integer,
    -- The version that last changed a row of `hands`.
    hands_version integer NOT NULL
);
CREATE INDEX ON tables (club_id, played_at);

-- A hand is filed when it ends or is spoken of. While it is open, the table's live state has more of it.
CREATE TABLE hands (
    table_id text COLLATE "C" NOT NULL,
    number integer NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    disputed boolean NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (table_id, number)
);
CREATE INDEX ON hands (table_id, version);
CREATE INDEX ON hands (table_id) WHERE disputed;

CREATE TABLE stretches (
    table_id text COLLATE "C" NOT NULL,
    first_slot integer NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (table_id, first_slot)
);

CREATE TABLE ledger (
    table_id text COLLATE "C" NOT NULL,
    number integer NOT NULL,
    version integer NOT NULL,
    hand integer,
    source text NOT NULL,
    target text NOT NULL,
    amount bigint NOT NULL CHECK (amount > 0),
    reason json NOT NULL,
    reverses integer,
    PRIMARY KEY (table_id, number)
);

-- Only a short cut to the live state: any row may be deleted at any time.
CREATE TABLE snapshots (
    table_id text PRIMARY KEY,
    hash bytea NOT NULL,
    body bytea NOT NULL
);
