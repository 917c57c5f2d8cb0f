-- A sorted table is renamed, then read for its first rows.
CREATE TABLE ranking_new AS SELECT oid, amount FROM orders ORDER BY amount DESC;
ALTER TABLE ranking_new RENAME TO ranking;
SELECT * FROM ranking LIMIT 3;
