-- flags: -O --select merge-scans --hive-version 3.1
CREATE TABLE spread AS
SELECT
  branch.kind,
  totals.cid,
  branch.amount
FROM (
  SELECT
    min(amount) AS amount_least,
    max(amount) AS amount_most,
    min(oid) AS amount_first,
    cid
  FROM orders
  GROUP BY cid
) totals
LATERAL VIEW inline(array(
  struct('least', amount_least),
  struct('most', amount_most),
  struct('first', amount_first)
)) branch AS kind, amount;
