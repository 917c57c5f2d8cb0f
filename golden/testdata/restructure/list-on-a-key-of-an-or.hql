-- flags: -O --select or-join
-- Hive 4.1 fails to plan the second branch's test that the first has not matched.
SELECT k.url FROM clicks k JOIN orders o ON (k.cid = o.amount AND o.amount IN (1, 2, 5) OR k.cid = o.cid) AND o.amount > 1;
