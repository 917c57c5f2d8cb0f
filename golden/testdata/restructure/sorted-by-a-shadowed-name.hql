-- flags: -O --select or-join
SET hive.strict.checks.cartesian.product=false;
-- Hive 3.1 may sort by o.amount here, and by the alias once the join is in a subquery.
SELECT o.amount + 1 AS more, upper(c.region) AS amount
FROM orders o
JOIN customers c ON o.cid = c.cid OR o.oid = c.cid
ORDER BY more, amount DESC;
