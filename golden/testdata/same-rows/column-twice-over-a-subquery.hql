-- Hive 2.3's optimizer merges the two select lists, and then returns another column. SORT BY would switch it off.
INSERT OVERWRITE TABLE daily_action PARTITION (kind)
SELECT q.amount, q.cid, q.amount AS again FROM (SELECT o.cid, o.amount, c.region FROM customers c JOIN orders o ON o.cid = c.cid) q ORDER BY cid;
