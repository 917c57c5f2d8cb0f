-- flags: --select partition-filter
-- Hive 4.1 bounds c by the day of v, but not once v has another filter.
SELECT v.page, c.sku FROM (SELECT * FROM visits WHERE dt > '2024-01-31') v LEFT JOIN carts c ON v.cid = c.cid AND v.dt > c.dt AND v.dt <=> '2024-02-01' WHERE c.dt >= '2024-01-31';
