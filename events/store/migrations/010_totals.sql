-- What each item of a club's books adds to its balances. An item is a table with its entries, or an entry
-- that names no table. The row whose item is the club itself holds the sum of the others.
CREATE TABLE book_sums (
    item text PRIMARY KEY,
    club_id text NOT NULL,
    sums json NOT NULL
);
CREATE INDEX ON book_sums (club_id);

-- Items whose sums are out of date. Writers only ever add a row, so none waits for another.
CREATE TABLE book_changes (
    serial bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    club_id text NOT NULL,
    item text NOT NULL
);
CREATE INDEX ON book_changes (club_id, serial);

CREATE FUNCTION note_a_table() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO book_changes (club_id, item) VALUES (NEW.club_id, NEW.id);
    RETURN NULL;
END
$$;
CREATE TRIGGER changed AFTER INSERT OR UPDATE OF opening, cash, won ON tables
    FOR EACH ROW EXECUTE FUNCTION note_a_table();
CREATE TRIGGER withdrawn AFTER UPDATE OF withdrawn ON streams
    FOR EACH ROW WHEN (OLD.withdrawn <> NEW.withdrawn) EXECUTE FUNCTION note_a_table();

CREATE FUNCTION note_an_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO book_changes (club_id, item) VALUES (NEW.club_id, coalesce(NEW.table_id, NEW.id));
    RETURN NULL;
END
$$;
CREATE TRIGGER changed AFTER INSERT OR UPDATE ON book_entries FOR EACH ROW EXECUTE FUNCTION note_an_entry();

INSERT INTO book_changes (club_id, item) SELECT club_id, id FROM tables ORDER BY played_at;
INSERT INTO book_changes (club_id, item) SELECT club_id, id FROM book_entries WHERE table_id IS NULL;

CREATE INDEX ON book_entries (club_id, dated) WHERE dated IS NOT NULL;
