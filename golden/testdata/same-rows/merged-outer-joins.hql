-- No column of b outlives the join that tests it, so what Hive loses depends on the rows that it reads.
SELECT a.dt, c.region FROM visits a
LEFT JOIN visits b ON b.cid = a.cid AND a.dt <= '2024-01-31'
FULL JOIN customers c ON b.cid = c.cid AND b.dt > '2024-01-31'
WHERE a.dt >= '2024-01-31' DISTRIBUTE BY region;
