ALTER TABLE clubs ADD COLUMN time_zone text NOT NULL DEFAULT 'UTC';

-- The club as it is now, with its books' lock kept as it is until the transaction ends. Writers share the
-- advisory lock, and so never wait for one another; whoever locks the books takes it alone.
CREATE FUNCTION held_club(club text, alone boolean) RETURNS SETOF clubs LANGUAGE plpgsql ROWS 1 AS $$
BEGIN
    IF alone THEN
        PERFORM pg_advisory_xact_lock(1819239275, hashtext(club));
    ELSE
        PERFORM pg_advisory_xact_lock_shared(1819239275, hashtext(club));
    END IF;
    -- A statement of its own, so that it sees what was committed during the wait.
    RETURN QUERY SELECT * FROM clubs WHERE id = club;
END
$$;

-- A season only names a period.
CREATE TABLE seasons (
    id text PRIMARY KEY,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    club_id text NOT NULL REFERENCES clubs,
    name text NOT NULL,
    first_day date NOT NULL,
    last_day date NOT NULL CHECK (last_day >= first_day)
);
CREATE INDEX ON seasons (club_id);

-- How a player likes to be paid. Like a name it can be erased, so it stands here and never in the log.
CREATE TABLE payees (
    player_id text PRIMARY KEY REFERENCES players,
    club_id text NOT NULL REFERENCES clubs,
    iban text,
    holder text,
    link text,
    changed_at timestamptz NOT NULL,
    -- Or else by an owner.
    by_themselves boolean NOT NULL
);
CREATE INDEX ON payees (club_id);

CREATE FUNCTION forget_a_payee() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM payees WHERE player_id = NEW.id;
    RETURN NULL;
END
$$;
CREATE TRIGGER gone AFTER UPDATE OF anonymised, merged_into ON players FOR EACH ROW
    WHEN (NEW.anonymised OR NEW.merged_into IS NOT NULL) EXECUTE FUNCTION forget_a_payee();

-- What each is owed for a table's scores, so that the books need neither its hands nor its game.
ALTER TABLE tables ADD COLUMN won json;
-- The results at a table that has final counts and no hands.
ALTER TABLE tables ADD COLUMN by_count json;
INSERT INTO outdated SELECT id FROM tables ON CONFLICT DO NOTHING;
