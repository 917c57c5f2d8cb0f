-- flags: --from-hive 2.3 --hive-version 4.1
-- The right result: 3 rows.
CREATE TABLE sales (shop INT, amount INT);
INSERT INTO sales VALUES (1, 10), (1, 20), (2, 30);
SELECT default_sales.* FROM `default`.`sales` default_sales;
