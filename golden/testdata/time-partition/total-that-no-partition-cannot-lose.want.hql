SELECT page, count(*) AS n FROM visits WHERE ts < '2000-01-01' AND dt <= '1999-12-31' GROUP BY page WITH ROLLUP HAVING count(*) > 0;
SELECT page, count(*) AS n FROM (SELECT DISTINCT cid, page FROM visits WHERE ts < '2000-01-01' AND dt <= '1999-12-31') v GROUP BY page WITH ROLLUP;
SELECT page, max(cid) AS n FROM (SELECT cid, page FROM visits WHERE ts < '2000-01-01' AND dt <= '1999-12-31' GROUP BY cid, page) v GROUP BY page WITH ROLLUP;
SELECT page FROM (SELECT DISTINCT page FROM visits WHERE ts < '2000-01-01' AND dt <= '1999-12-31') v GROUP BY page WITH ROLLUP;
-- Hive drops the unused window, and with it the reducer.
SELECT page, count(*) AS n FROM (SELECT page, count(*) OVER (PARTITION BY cid) AS w FROM visits WHERE ts < '2000-01-01') v GROUP BY page WITH ROLLUP;
SELECT page, count(*) AS n FROM (SELECT page, row_number() OVER (PARTITION BY cid ORDER BY ts, page) AS rn FROM visits WHERE ts < '2000-01-01' AND dt <= '1999-12-31') v WHERE rn = 1 GROUP BY page WITH ROLLUP;
SELECT w, count(*) AS n FROM (SELECT page, count(*) OVER (PARTITION BY cid) AS w FROM visits WHERE ts < '2000-01-01' AND dt <= '1999-12-31') v GROUP BY w WITH ROLLUP;
