-- flags: --from-hive 2.3 --hive-version 3.1 --select upgrade
SELECT greatest(cid, 0), CAST(cid AS TIMESTAMP) FROM `default.orders` ORDER BY 1;
CREATE TABLE totals (cid INT);
CREATE INDEX by_customer ON TABLE orders (cid) AS 'COMPACT' WITH DEFERRED REBUILD;
