-- flags: --select partition-filter
CREATE VIEW named_pages AS SELECT p.cid, c.region, p.dt AS day FROM pages p JOIN customers c ON p.cid = c.cid;
CREATE VIEW ranked_pages AS SELECT cid, dt, rank() OVER (PARTITION BY dt ORDER BY ts) AS place FROM visits;

SELECT c.sku, p.page FROM carts c JOIN pages p ON c.cid = p.cid AND p.dt <= c.dt WHERE c.dt <= '2024-01-31';

SELECT c.sku, p.region FROM carts c LEFT JOIN named_pages p ON c.cid = p.cid AND p.day <= c.dt WHERE c.dt <= '2024-01-31';

SELECT c.sku, p.page FROM carts c FULL JOIN pages p ON c.cid = p.cid AND c.dt = p.dt WHERE coalesce(c.dt, p.dt) <= '2024-01-31';

-- Without its optimizer Hive pushes nothing below a window.
SELECT c.sku, p.place FROM carts c JOIN ranked_pages p ON c.cid = p.cid AND p.dt <= c.dt WHERE c.dt <= '2024-01-31';

SELECT c.sku, p.page FROM carts c LEFT JOIN pages p ON c.cid = p.cid AND c.dt = p.dt AND (c.dt = '2024-01-30' OR c.dt = '2024-02-02');
