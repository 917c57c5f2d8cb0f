-- flags: -O --select reuse-cte --unsafe
-- For a NULL key, Hive need not read carts at all.
WITH summary AS (SELECT v.cid, count(c.sku) AS n FROM visits v LEFT JOIN carts c ON v.cid = c.cid GROUP BY v.cid)
SELECT a.n, b.n AS before FROM summary a LEFT JOIN summary b ON a.cid = b.cid + 1 WHERE a.cid IS NULL;
