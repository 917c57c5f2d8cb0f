SELECT k.url, t.n
FROM (SELECT c.cid, count(*) AS n FROM customers c JOIN orders o ON o.cid = c.cid GROUP BY c.cid) t
JOIN clicks k ON k.cid = t.cid;
