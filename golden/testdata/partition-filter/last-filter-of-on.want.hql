SET hive.convert.join.bucket.mapjoin.tez=false;
-- One more test of c in the first ON would keep c.dt >= '2024-02-01' from reaching v.
SELECT v.page, c.sku
FROM carts c
JOIN visits v ON c.cid = v.cid AND c.dt = v.dt AND c.dt >= '2024-02-01' AND concat(v.dt) BETWEEN '2024-01-31' AND '2024-02-01'
RIGHT JOIN clicks k ON c.cid = k.cid AND c.sku <=> k.url
WHERE c.dt BETWEEN '2024-01-31' AND '2024-02-01';
