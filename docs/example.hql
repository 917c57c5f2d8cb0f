CREATE TABLE clicks (cid BIGINT, url STRING) PARTITIONED BY (dt STRING);
CREATE TABLE orders (cid BIGINT, amount DECIMAL(10,2)) PARTITIONED BY (dt STRING);
CREATE TABLE clicks_by_spend (cid BIGINT, url STRING, total DECIMAL(20,2));

WITH spend AS (
  SELECT cid, sum(amount) AS total FROM orders WHERE dt = '${day}' GROUP BY cid
)
INSERT OVERWRITE TABLE clicks_by_spend
SELECT k.cid, k.url, s.total
FROM clicks k
JOIN spend s ON s.cid = k.cid
WHERE k.dt = '${day}'
ORDER BY k.cid, k.url;

INSERT OVERWRITE TABLE conversions
SELECT k.url, o.amount
FROM clicks k
JOIN orders o ON o.cid = k.cid
WHERE k.dt >= '${since}'
  AND o.dt >= k.dt;
