SELECT k.url, t.n
FROM clicks k
JOIN (SELECT c.cid, count(*) AS n FROM orders o JOIN customers c ON o.cid = c.cid GROUP BY c.cid) t ON k.cid = t.cid;
