-- flags: -O --select count-distinct
CREATE TABLE bills (shop STRING, cid INT, paid BOOLEAN, price DECIMAL(20,8), tip DECIMAL(6,2));
INSERT INTO bills VALUES ('a', 1, TRUE, 1.00000001, 1), ('a', 1, FALSE, 2, NULL), ('a', NULL, TRUE, 4, 2), ('b', 2, NULL, NULL, NULL), (NULL, 3, TRUE, 7, 0.5);

-- A second sum would cost the quotient digits.
SELECT shop, count(DISTINCT cid) AS buyers, count(DISTINCT if(paid, cid, NULL)) AS payers, count(*) AS n, sum(price + tip) / 3 AS third
FROM bills
GROUP BY shop;

SELECT COUNT(DISTINCT cid) AS buyers, COUNT(DISTINCT IF(paid, cid, NULL)) AS payers, COUNT(*) AS n, AVG(price) AS mean
FROM bills
WHERE shop > 'x';

SELECT count(DISTINCT cid) AS buyers, count(DISTINCT if(paid, cid, NULL)) AS payers,
  count(DISTINCT shop) AS shops, count(DISTINCT if(paid, shop, NULL)) AS paid_shops, sum(price * 2) AS twice
FROM bills;

-- With no rows there is no group.
SELECT 'all' AS shop, count(DISTINCT cid) AS buyers, count(DISTINCT if(paid, cid, NULL)) AS payers, avg(price) AS mean
FROM bills
WHERE shop > 'x'
GROUP BY 'all';
