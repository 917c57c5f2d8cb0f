-- flags: -O --select count-distinct
CREATE TABLE bills (shop STRING, cid INT, price DECIMAL(20,8), tip DECIMAL(6,2), n INT);
INSERT INTO bills VALUES ('a', 1, 1.00000001, 1, 1), ('a', 1, 2, NULL, 2), ('a', NULL, 4, 2, NULL), ('b', 2, NULL, NULL, 4);
CREATE TABLE takings (shop STRING, buyers BIGINT, total STRING);

INSERT INTO takings
SELECT shop, sum(buyers), round(sum(coalesce(total, 0)), 4)
FROM (
  SELECT shop, count(cid) AS buyers, sum(part_total) AS total FROM (
    SELECT
      shop,
      cid,
      sum(tip * 2) AS part_total
    FROM bills
    GROUP BY shop, cid
  ) per_cid GROUP BY shop
  UNION ALL
  SELECT 'c', 0, 0
) u
GROUP BY shop
HAVING sum(total) > 0;

-- No decimal.
SELECT shop, count(cid) AS buyers, sum(part_weighted) AS weighted, sum(part_many) AS many FROM (SELECT shop, cid, sum(CAST(tip AS DOUBLE) * price) AS part_weighted, sum(if(n > 1, n, 0L)) AS part_many FROM bills GROUP BY shop, cid) per_cid GROUP BY shop;

-- Room for more digits before the point would round the other branch.
INSERT INTO takings
SELECT shop, count(DISTINCT cid), sum(tip * 2) FROM bills GROUP BY shop
UNION ALL
SELECT shop, cid, price FROM bills;
