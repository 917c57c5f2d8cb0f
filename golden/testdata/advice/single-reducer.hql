-- flags: --select single-reducer
SELECT count(DISTINCT cid) FROM clicks;
SELECT url, row_number() OVER (ORDER BY url) FROM clicks;
SELECT url, rank() OVER w FROM clicks WINDOW w AS (PARTITION BY 1 ORDER BY url);
SELECT k.url FROM clicks k CROSS JOIN orders o;
-- None of these:
SELECT url, count(DISTINCT cid) FROM clicks GROUP BY url;
SELECT count(DISTINCT label), count(*) OVER () FROM regions;
SELECT url, rank() OVER (w ORDER BY url) FROM clicks WINDOW w AS (PARTITION BY cid);
SELECT url, rank() OVER (ORDER BY count(*)) FROM clicks GROUP BY url;
SELECT k.url FROM clicks k CROSS JOIN (SELECT max(amount) AS most FROM orders) o;
