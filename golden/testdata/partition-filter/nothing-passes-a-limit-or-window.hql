SET hive.cbo.enable=false;
SELECT * FROM (SELECT dt, rank() OVER (PARTITION BY cid ORDER BY dt) AS r FROM visits) t WHERE dt = '2024-02-01';
SELECT v.page FROM visits v LEFT JOIN (SELECT dt FROM carts ORDER BY dt LIMIT 2) c ON v.dt = c.dt AND v.dt >= '2024-02-01';
