-- flags: -O --select count-distinct
SELECT
  count(CASE WHEN in_buyers = 1 THEN cid END) AS buyers,
  count(CASE WHEN in_visitors = 1 THEN cid END) AS visitors
FROM (
  SELECT
    cid,
    max(if(step = 'order', 1, NULL)) AS in_buyers,
    max(if(step = 'click', 1, NULL)) AS in_visitors
  FROM (SELECT 'order' AS step, cid FROM orders UNION ALL SELECT 'click' AS step, cid FROM clicks) steps
  GROUP BY cid
) per_cid;
