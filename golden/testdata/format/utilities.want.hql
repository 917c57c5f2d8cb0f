-- flags: --format --ignore all
-- no-hive: only the layout is shown
USE shop;
SHOW TABLES LIKE 'a*';
DESC FORMATTED shop.orders;
MSCK REPAIR TABLE t;
ANALYZE TABLE warehouse.daily_customer_activity PARTITION (dt)
COMPUTE STATISTICS FOR COLUMNS cid, region, amount;

GRANT SELECT, INSERT ON TABLE t TO USER ann, ROLE etl WITH GRANT OPTION;
START TRANSACTION READ ONLY, ISOLATION LEVEL SNAPSHOT;
COMMIT;
CREATE SCHEDULED QUERY refresh
CRON '0 */10 * * * ? *'
EXECUTED AS 'etl'
AS INSERT INTO t SELECT * FROM s WHERE fresh;
