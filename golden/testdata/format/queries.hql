-- flags: --format --ignore all
-- no-hive: only the layout is shown
select * from shop where shop_id=1;
select town,count(*) from shop group by town order by town;
select s.town, sum(x.qty) as sold, count(distinct x.sale_id) sales, max(x.dt) as latest from shop s join sale x on x.shop_id=s.shop_id where x.dt>='2024-01-01' and s.town is not null group by s.town having sum(x.qty)>10 order by sold desc nulls last limit 10;
with recent as (select * from sale where dt='2024-02-01'), totals as (select shop_id, sum(qty) as quantity from recent where qty > 0 group by shop_id) select * from totals;
select cid from orders union all select cid from clicks intersect (select cid from carts) order by cid limit 3;
select * from (select cid, amount, row_number() over (partition by cid order by amount desc, oid rows between unbounded preceding and current row) as position from orders) ranked where position=1;
select cid, sum(amount) over w from orders window w as (partition by cid order by oid);
select region, label, grouping__id from regions group by region, label grouping sets ((region, label), (region), ());
select /*+ mapjoin(r) */ distinct c.cid from customers c left semi join regions r on r.region=c.region distribute by cid sort by cid;
select transform(cid, url) row format delimited fields terminated by '\t' using 'python3 split_url.py --strict' as (cid int, host string) from clicks cluster by cid;
explain extended select 1;
