-- flags: --format --ignore all
-- no-hive: only the layout is shown
select o.oid from orders o join customers c using (cid) left outer join regions r on r.region=c.region and r.label<>'' cross join shop;
select 1 from visits v full outer join carts c on c.cid=v.cid and c.dt=v.dt and c.sku is not null and v.page like '/cart/%';
select part from visits v lateral view outer explode(split(v.page,'/')) parts as part;
select 1 from customers c left join (select cid, sum(amount) as spent from orders where amount>0 group by cid) s on s.cid=c.cid;
select 1 from customers, orders, regions;
select 1 from (select cid, count(*) as clicks from clicks where url is not null group by cid) k, customers c join regions r on r.region=c.region;
select 1 from (orders o join items i on i.oid=o.oid) join clicks tablesample(bucket 1 out of 8 on cid) k on k.cid=o.cid;
select * from noop(on orders partition by cid order by oid) n;
