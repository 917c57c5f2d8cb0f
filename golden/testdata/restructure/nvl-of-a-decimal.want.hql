-- flags: -O --select merge-scans,count-distinct
CREATE TABLE bills (shop STRING, cid INT, price DECIMAL(20,2), n INT);
INSERT INTO bills VALUES ('a', 1, 1.5, 1), ('a', 2, NULL, NULL), ('b', 2, NULL, 4);

-- Hive 3.1 vectorizes neither of these as it is written.
SELECT shop, count(cid) AS buyers, min(part_least) AS least, coalesce(max(part_most), 0) AS most, sum(part_n) AS n
FROM (
  SELECT
    shop,
    cid,
    min(coalesce(price, 0)) AS part_least,
    max(price) AS part_most,
    sum(nvl(n, 0)) AS part_n
  FROM bills
  GROUP BY shop, cid
) per_cid
GROUP BY shop;

SELECT a.shop, COALESCE(a.total, 0) AS total
FROM (
  SELECT
    shop,
    COUNT(*) AS n,
    SUM(CASE WHEN cid = 1 AND shop IS NOT NULL THEN price END) AS total
  FROM bills
  GROUP BY shop
) a;

SELECT b.shop, count(DISTINCT b.cid) AS buyers, count(DISTINCT if(o.amount > 5, b.cid, NULL)) AS large
FROM bills b
JOIN orders o ON b.cid = o.cid
WHERE nvl(b.price, 0) < 1
GROUP BY b.shop;
