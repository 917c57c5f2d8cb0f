-- The right result: 3 rows of (shop, _c1).
CREATE TABLE sales (shop INT, amount INT);
INSERT INTO sales VALUES (1, 10), (1, 20);
INSERT INTO sales VALUES (2, 30);
CREATE TABLE shares AS
SELECT *, amount / total FROM sales s JOIN (SELECT shop AS sid, sum(amount) AS total FROM sales GROUP BY shop) t ON s.shop = t.sid;
SELECT shop, `_c1` FROM shares;
