-- Hive 2.3 and 3.1 fail once they know the day that these branches test.
FROM visits v JOIN orders o ON v.cid = o.cid
INSERT INTO sorted_action SELECT v.cid, count(*) WHERE v.dt = '2024-01-31' GROUP BY v.cid
INSERT INTO sink PARTITION (tag = 'a') SELECT v.cid, sum(o.amount) WHERE v.dt = '2024-01-31' AND o.amount > 1 GROUP BY v.cid;
