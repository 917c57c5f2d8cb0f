-- flags: -O --select merge-scans,count-distinct
CREATE TABLE bills (shop STRING, cid INT, price DECIMAL(20,2), n INT);
INSERT INTO bills VALUES ('a', 1, 1.5, 1), ('a', 2, NULL, NULL), ('b', 2, NULL, 4);

-- Hive 3.1 vectorizes neither of these as it is written.
SELECT shop, count(DISTINCT cid) AS buyers, min(nvl(price, 0)) AS least, nvl(max(price), 0) AS most, sum(nvl(n, 0)) AS n
FROM bills
GROUP BY shop;

SELECT a.shop, NVL(b.total, 0) AS total
FROM (SELECT shop, COUNT(*) AS n FROM bills GROUP BY shop) a
LEFT JOIN (SELECT shop, SUM(price) AS total FROM bills WHERE cid = 1 GROUP BY shop) b ON a.shop = b.shop;

SELECT b.shop, count(DISTINCT b.cid) AS buyers, count(DISTINCT if(o.amount > 5, b.cid, NULL)) AS large
FROM bills b
JOIN orders o ON b.cid = o.cid
WHERE nvl(b.price, 0) < 1
GROUP BY b.shop;
