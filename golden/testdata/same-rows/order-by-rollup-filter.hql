-- The right result: (1,NULL,30) (2,NULL,30) (NULL,NULL,60).
CREATE TABLE sales (shop INT, item STRING, amount INT);
INSERT INTO sales VALUES (1, 'a', 10), (1, 'b', 20);
INSERT INTO sales VALUES (2, 'a', 30);
CREATE TABLE subtotals AS
SELECT * FROM (SELECT shop, item, sum(amount) AS total FROM sales GROUP BY shop, item WITH ROLLUP) r
WHERE item IS NULL
ORDER BY shop;
SELECT * FROM subtotals;
