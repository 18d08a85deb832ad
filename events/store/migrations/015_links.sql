ALTER TABLE tokens
    ADD name text,
    ADD last_used_at timestamptz,
    -- Of a link that can be shown again. Its secret follows from the seed and its maker's own secret.
    ADD purpose text,
    ADD seed bytea;
CREATE INDEX ON tokens (club_id, coalesce(player_id, '')) WHERE seed IS NOT NULL;
