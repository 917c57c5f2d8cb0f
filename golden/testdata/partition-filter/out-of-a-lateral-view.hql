-- flags: --select partition-filter --hive-version 4.1
SELECT v.word, c.sku
FROM (SELECT cid, dt, word FROM visits LATERAL VIEW explode(split(page, '-')) w AS word) v
JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE v.dt <= '2024-01-31';

-- Hive does carry a filter into one.
SELECT v.word, c.sku
FROM (SELECT cid, dt, word FROM visits LATERAL VIEW explode(split(page, '-')) w AS word) v
JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE c.dt <= '2024-01-31';
