-- Corrections read the log itself.
DROP TABLE stretches;
-- They have another shape now, and a seal.
DELETE FROM snapshots;

-- Tables whose projections an upgrade has outdated. `casekeeper migrate` goes on to rebuild them.
CREATE TABLE outdated (table_id text PRIMARY KEY);

-- A hand's row now says how corrections reached it.
INSERT INTO outdated SELECT DISTINCT stream FROM events WHERE type IN ('table.correct', 'table.undo');
