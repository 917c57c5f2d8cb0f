-- flags: -O --select merge-scans
-- Hive 2.3 would fail on a lateral view beside the last branch.
SELECT
  branch.cid,
  branch.kind,
  branch.amount
FROM (
  SELECT inline(array(
    struct(totals.cid, 'least', amount_least, TRUE),
    struct(totals.cid, 'most', amount_most, has_most),
    struct(totals.cid, 'first', amount_first, TRUE)
  )) AS (cid, kind, amount, has_rows)
  FROM (
    SELECT
      cid,
      min(amount) AS amount_least,
      max(CASE WHEN oid > 11 THEN amount END) AS amount_most,
      count(CASE WHEN oid > 11 THEN 1 END) > 0 AS has_most,
      min(oid) AS amount_first
    FROM orders
    GROUP BY cid
  ) totals
) branch
WHERE branch.has_rows
UNION ALL
SELECT cid, 'stars' AS kind, stars AS amount FROM reviews;

-- The view needs the optimizer.
SELECT branch.kind, branch.n FROM (SELECT inline(array(struct('all', n_all), struct('early', n_early))) AS (kind, n) FROM (SELECT count(*) AS n_all, count(CASE WHEN cid < 2 THEN 1 END) AS n_early FROM buyers) totals) branch;

-- Hive 2.3 and 3.1 fail on this if the key comes first.
CREATE TABLE spans AS
SELECT
  branch.cid,
  branch.kind,
  branch.amount
FROM (
  SELECT inline(array(
    struct(totals.cid, 'least', amount_least),
    struct(totals.cid, 'most', amount_most),
    struct(totals.cid, 'first', amount_first)
  )) AS (cid, kind, amount)
  FROM (
    SELECT
      min(amount) AS amount_least,
      max(amount) AS amount_most,
      min(oid) AS amount_first,
      cid
    FROM orders
    GROUP BY cid
  ) totals
) branch
UNION ALL
SELECT cid, 'stars' AS kind, stars AS amount FROM reviews;
