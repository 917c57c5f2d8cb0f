-- flags: --select partition-filter
SELECT s.qty, c.cid FROM stock s LEFT JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt WHERE c.dt <= '2024-01-31';
SELECT s.qty, c.cid FROM stock s LEFT JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt AND c.dt <= '2024-01-31' WHERE c.cid > 0;
SELECT s.qty, c.cid FROM stock s FULL JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt WHERE s.dt >= '2024-02-01';
-- These keep the stock that has no cart.
SELECT s.qty, c.cid FROM stock s LEFT JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt AND c.dt <= '2024-01-31' WHERE c.cid IS NULL;
SELECT s.qty, c.cid FROM stock s LEFT JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt AND c.dt <= '2024-01-31' WHERE coalesce(c.cid, 1) > 0;
SELECT s.qty, c.cid FROM stock s LEFT JOIN carts c ON s.sku = c.sku AND s.dt <= c.dt AND c.dt <= '2024-01-31' WHERE c.cid > 0 OR s.qty > 0;
