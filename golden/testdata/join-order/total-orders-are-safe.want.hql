SELECT k.url, c.region FROM customers c JOIN clicks k ON k.cid = c.cid ORDER BY url, 2 LIMIT 3;
SELECT c.cid, count(*) AS n FROM customers c JOIN clicks k ON k.cid = c.cid GROUP BY c.cid ORDER BY n, cid LIMIT 2;
SELECT c.cid, sort_array(collect_set(k.url)) FROM customers c JOIN clicks k ON k.cid = c.cid GROUP BY c.cid;
SELECT k.url, rank() OVER (PARTITION BY c.region ORDER BY k.url) FROM customers c JOIN clicks k ON k.cid = c.cid;
