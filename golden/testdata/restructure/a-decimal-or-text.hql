-- flags: -O --select union-all
CREATE TABLE prices (cid INT, price DECIMAL(6,2)) STORED AS ORC;
SELECT 1 AS tag, cid, count(*) AS n FROM prices GROUP BY cid
UNION
SELECT 2 AS tag, cid, count(DISTINCT if(cid = 1, price, 'none')) AS n FROM prices GROUP BY cid;
