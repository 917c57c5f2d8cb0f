SELECT v.page FROM visits v JOIN carts c ON v.dt = c.dt WHERE v.dt = '2024-02-01';
SELECT v.page FROM visits v LEFT JOIN carts c ON v.dt = c.dt LEFT JOIN stock s ON v.dt = s.dt WHERE v.dt LIKE '2024-02%';
SELECT * FROM (SELECT dt, count(*) AS n FROM visits GROUP BY dt UNION ALL SELECT dt, qty FROM stock) u WHERE dt = '2024-02-01';
SELECT page FROM pages WHERE dt >= date_sub(current_date, 7);
SELECT v.page FROM visits v WHERE v.dt = '2024-02-01' AND v.dt IN (SELECT dt FROM carts);
SELECT * FROM (SELECT dt, rank() OVER (PARTITION BY dt ORDER BY cid) AS r FROM visits) t WHERE dt = '2024-02-01';
