SELECT k.url
FROM customers c
JOIN clicks k -- one row per click
  ON k.cid = c.cid;
SELECT k.url
FROM customers c -- one row per customer
  JOIN clicks k -- one row per click
    ON k.cid = c.cid;
