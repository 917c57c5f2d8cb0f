-- flags: --from-hive 2.3 --hive-version 4.1
-- The right result: s by pos NULL,10,20,30 = 1, 11, 111, 1111 and n = 0 for NULL.
CREATE TABLE readings (pos INT, val INT);
INSERT INTO readings VALUES (NULL, 1), (10, 10), (20, 100), (30, 1000);
SELECT pos, sum(val) OVER (ORDER BY nvl(pos, -1000000000000L) RANGE BETWEEN UNBOUNDED PRECEDING AND 5 FOLLOWING) AS s FROM readings;
SELECT pos, count(*) OVER (ORDER BY nvl(pos, -1000000000000L) RANGE BETWEEN 20 PRECEDING AND 10 PRECEDING) AS n FROM readings;
