SELECT k.url
-- the customer's region
FROM customers c
JOIN clicks k ON k.cid = c.cid;
SELECT k.url FROM
  -- one row per customer
  customers c
  JOIN clicks k ON k.cid = c.cid;
