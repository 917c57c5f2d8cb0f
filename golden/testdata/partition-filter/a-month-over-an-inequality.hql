-- flags: --select partition-filter
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt > c.dt WHERE substr(s.dt, 1, 7) = '2024-01';
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt >= c.dt WHERE s.dt LIKE '2024-01%';
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt >= c.dt WHERE substring(s.dt, 0, 7) < '2024-02';
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt WHERE substr(s.dt, 1, 7) = '2024-02';
-- Neither the middle of a text nor a number follows the order of texts.
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt >= c.dt WHERE substr(s.dt, 9, 2) = '01';
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt >= c.dt WHERE substr(s.dt, 1, 4) = 2024;
