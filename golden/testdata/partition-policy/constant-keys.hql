-- flags: --partition-filter "dt = '2024-02-01'"
SELECT c.sku, s.qty FROM carts c JOIN visits v USING (cid) JOIN stock s ON v.dt = s.dt;
SELECT c.cid FROM visits v RIGHT JOIN carts c ON v.cid = c.cid AND v.dt = c.dt WHERE coalesce(v.dt, '2024-02-01') = '2024-02-01';
