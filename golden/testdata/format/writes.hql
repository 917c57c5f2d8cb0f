-- flags: --format --ignore all
-- no-hive: only the layout is shown
insert into t values (1,'a'),(2,'b');
insert into table regions(region,label) values ('north','The northern counties'),('south','The southern counties');
insert overwrite table warehouse.daily_customer_activity partition(year=${year},month=${month},day=${day}) select * from staged;
from visits v insert overwrite table a partition(dt='1') select cid where page='/' insert overwrite local directory '/tmp/pages' row format delimited fields terminated by '\t' lines terminated by '\n' stored as textfile select page,count(*) group by page;
update t set a=1 where b=2;
update customers set region=upper(trim(region)), checked_at=current_timestamp, checked_by=current_user(), note=default where region is not null and cid>0;
delete from orders where cid in (select cid from closed_accounts);
merge into customers as c using (select * from changes where dt='2024-02-01') s on c.cid=s.cid when matched and s.deleted then delete when matched then update set region=s.region, changed_at=s.changed_at, changed_by=s.changed_by, reason=s.reason when not matched then insert (cid,region) values (s.cid,s.region);
load data local inpath '/landing/exports/2024/02/01/visits-part-00000.tsv' overwrite into table visits partition(dt='2024-02-01');
