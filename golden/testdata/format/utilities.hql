-- flags: --format --ignore all
-- no-hive: only the layout is shown
use shop; show tables like 'a*'; desc formatted shop.orders; msck repair table t;
analyze table warehouse.daily_customer_activity partition(dt) compute statistics for columns cid,region,amount;
grant select,insert on table t to user ann,role etl with grant option;
start transaction read only,isolation level snapshot; commit;
create scheduled query refresh cron '0 */10 * * * ? *' executed as 'etl' as insert into t select * from s where fresh;
