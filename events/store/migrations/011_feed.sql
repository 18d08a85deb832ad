-- One order for all of a club's events. Its readers make it, from events that have already committed, so an
-- append writes nothing here, and a late commit only gets a later position.
CREATE TABLE feed (
    position bigint NOT NULL,
    -- Of the set of events up to here, whatever their order.
    digest bigint NOT NULL,
    version integer NOT NULL,
    club_id text COLLATE "C" NOT NULL,
    stream text COLLATE "C" NOT NULL,
    PRIMARY KEY (club_id, position)
);

-- The last version of each stream that has a position.
CREATE TABLE feed_ends (
    club_id text NOT NULL,
    stream text NOT NULL,
    version integer NOT NULL,
    PRIMARY KEY (club_id, stream)
) WITH (fillfactor = 70);

-- One call is one transaction, so a client that freezes cannot keep the lock. Clubs differ too much in size to
-- share a plan.
CREATE FUNCTION extend_feed(club text) RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    latest feed;
BEGIN
    IF (SELECT sum(version) FROM streams WHERE club_id = club)
        = (SELECT coalesce(max(position), 0) FROM feed WHERE club_id = club) THEN
        RETURN;
    END IF;
    PERFORM pg_advisory_xact_lock(1717921124, hashtext(club));
    SELECT * INTO latest FROM feed WHERE club_id = club ORDER BY position DESC LIMIT 1;

    WITH grown AS (
        SELECT s.id, s.serial, s.version, coalesce(e.version, 0) AS placed
        FROM streams s LEFT JOIN feed_ends e ON (e.club_id, e.stream) = (club, s.id)
        WHERE s.club_id = club AND s.version > coalesce(e.version, 0)
    ), ended AS (
        INSERT INTO feed_ends SELECT club, id, version FROM grown
        ON CONFLICT (club_id, stream) DO UPDATE SET version = excluded.version
    )
    INSERT INTO feed
    SELECT coalesce(latest.position, 0) + row_number() OVER in_order,
        coalesce(latest.digest, 0) # bit_xor(e.mark) OVER in_order, e.version, club, g.id
    FROM grown g CROSS JOIN LATERAL (
        SELECT version,
            -- Clocks differ and step back, but a stream's order must hold.
            max(recorded_at) OVER (ORDER BY version) AS at,
            -- Not its hash, against which a viewer could guess hidden cards.
            ('x' || left(md5(concat_ws(' ', stream, version, extract(epoch FROM recorded_at))), 16))
                ::bit(64)::bigint AS mark
        FROM events WHERE stream = g.id AND version > g.placed
    ) e
    -- At one time, the books come after the tables that they speak of.
    WINDOW in_order AS (ORDER BY e.at, g.id = club, g.serial, e.version ROWS UNBOUNDED PRECEDING);
END
$$;
