-- Follows the club's stream. It stands here because every append must look at it, under this row's lock.
ALTER TABLE streams ADD COLUMN withdrawn boolean NOT NULL DEFAULT false;

-- A game's name makes one board whatever its letter case, so those that were parted by it are counted again.
UPDATE tables t SET counted_version = -1 WHERE EXISTS (
    SELECT FROM stats_boards b
    WHERE (b.club_id, b.game, b.unit) = (t.club_id, t.game, t.unit)
        AND lower(b.label) = lower(t.label) AND b.label <> t.label
);
