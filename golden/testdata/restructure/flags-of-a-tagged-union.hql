-- flags: -O --select count-distinct
SELECT
  count(DISTINCT CASE WHEN step = 'order' THEN cid END) AS buyers,
  count(DISTINCT CASE WHEN step = 'click' THEN cid ELSE NULL END) AS visitors
FROM (SELECT 'order' AS step, cid FROM orders UNION ALL SELECT 'click' AS step, cid FROM clicks) steps;
