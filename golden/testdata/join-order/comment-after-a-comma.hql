SELECT k.url
FROM clicks k, -- one row per click
     customers c -- one row per customer
WHERE k.cid = c.cid;
