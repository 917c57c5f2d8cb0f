SELECT k.url
FROM customers c, -- one row per customer
     clicks k -- one row per click
WHERE k.cid = c.cid;
