-- flags: --extend-select sort-on-insert
-- The right result: (1,10) (1,20).
CREATE TABLE sales (shop INT, amount INT);
INSERT INTO sales VALUES (1, 10), (1, 20);
INSERT INTO sales VALUES (2, 30);
CREATE TABLE archive (shop INT, amount INT) STORED AS ORC;
INSERT INTO archive (shop, amount) SELECT shop, amount FROM sales;
SELECT * FROM archive WHERE shop = 1;
