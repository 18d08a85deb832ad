-- How the season's championship is decided, if not by plain totals.
ALTER TABLE seasons ADD COLUMN championship json;

-- The address of a tournament's or a season's standings. It is made to be published, so it is kept as it is.
CREATE TABLE public_links (
    subject text PRIMARY KEY,
    club_id text NOT NULL REFERENCES clubs,
    code text NOT NULL UNIQUE,
    created_at timestamptz NOT NULL
);
CREATE INDEX ON public_links (club_id);

CREATE FUNCTION forget_a_public_link() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM public_links WHERE subject = OLD.id;
    RETURN NULL;
END
$$;
CREATE TRIGGER gone AFTER DELETE ON seasons FOR EACH ROW EXECUTE FUNCTION forget_a_public_link();
