SET hive.cbo.enable=false;
SELECT * FROM (SELECT dt, rank() OVER (PARTITION BY dt ORDER BY cid) AS r FROM visits WHERE dt = '2024-02-01') t WHERE dt = '2024-02-01';
SELECT k.cid, c.sku FROM customers k LEFT JOIN carts c ON k.cid = c.cid AND c.dt = '2024-02-01' WHERE c.dt = '2024-02-01';
SELECT v.page FROM visits v JOIN carts c ON v.cid = c.cid AND v.dt = c.dt JOIN stock s ON c.sku = s.sku AND c.dt = s.dt WHERE v.dt = '2024-02-01' AND s.dt = '2024-02-01';
SELECT v.page FROM customers c JOIN (SELECT * FROM visits WHERE dt = '2024-02-01') v ON v.cid = c.cid WHERE v.dt = '2024-02-01' AND rand() < 2;
