SELECT k.url
FROM clicks k -- one row per click
JOIN customers c ON k.cid = c.cid;
SELECT k.url
FROM clicks k -- one row per click
  JOIN customers c -- one row per customer
    ON k.cid = c.cid;
