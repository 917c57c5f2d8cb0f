SELECT cid, FROM customers;
SELECT end, cid, FROM customers;
SELECT region FROM customers GROUP BY ALL;
