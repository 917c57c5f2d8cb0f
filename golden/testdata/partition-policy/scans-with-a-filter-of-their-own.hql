-- flags: --unsafe --partition-filter "dt = '2024-02-01'"
SELECT page FROM visits WHERE dt IS NOT NULL;
SELECT page FROM visits WHERE dt IN (SELECT max(dt) FROM carts WHERE dt < '2024-02-01');
WITH v AS (SELECT * FROM visits) SELECT page FROM v WHERE dt = '2024-01-30';
SELECT c.sku FROM visits v JOIN carts c ON v.dt = c.dt WHERE v.dt = '2024-01-30';
CREATE VIEW all_pages AS SELECT page FROM visits;
DELETE FROM visits WHERE cid IN (SELECT cid FROM visits WHERE page = 'spam');
