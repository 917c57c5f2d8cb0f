SELECT k.url
FROM clicks k
-- the customer's region
JOIN customers c ON k.cid = c.cid;
SELECT k.url FROM clicks k
  -- one row per customer
  JOIN customers c ON k.cid = c.cid;
