-- The right result: fee is int, last row (9,25).
CREATE TABLE sales (shop INT, amount INT);
INSERT INTO sales VALUES (1, 10), (1, 20);
INSERT INTO sales VALUES (2, 30);
CREATE TABLE fees AS SELECT shop, 0.0 AS fee FROM sales ORDER BY shop;
INSERT INTO fees VALUES (9, 25);
SELECT * FROM fees;
