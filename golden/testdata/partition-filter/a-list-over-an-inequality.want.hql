-- flags: --select partition-filter
-- run-with: days=2024-02-02','2024-01-31
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt WHERE s.dt IN ('2024-02-02', '2024-02-01') AND c.dt >= '2024-02-01';
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt > c.dt WHERE (s.dt = '2024-01-30' OR s.dt BETWEEN '2024-01-31' AND '2024-02-01') AND c.dt < '2024-02-01';
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt WHERE s.dt LIKE '2024-02%' AND c.dt >= '2024-02';
-- None of these has a least value that is known.
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt WHERE s.dt IN ('${days}');
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt WHERE s.dt LIKE '2024-0_-01%';
SELECT s.qty, c.cid FROM stock s JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt WHERE s.dt < '2024-01-31' OR s.dt = '2024-02-01';
