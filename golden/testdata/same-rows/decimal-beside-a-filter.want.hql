-- flags: --select partition-filter
CREATE TABLE prices (cid INT, price DECIMAL(6,2)) STORED AS ORC;
-- With fewer visits Hive 3.1 may hold those in memory, and then fails on the prices.
SELECT p.price, v.page FROM prices p JOIN visits v ON v.cid = p.cid WHERE v.ts >= '2024-02-01 00:00:00';
SELECT p.price, v.page FROM visits v LEFT JOIN prices p ON v.cid = p.cid WHERE v.ts >= '2024-02-01 00:00:00' AND v.dt >= '2024-02-01';
