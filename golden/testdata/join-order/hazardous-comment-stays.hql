SELECT k.url
FROM clicks k -- a customer's clicks
JOIN customers c -- and the customer's row
ON k.cid = c.cid;
