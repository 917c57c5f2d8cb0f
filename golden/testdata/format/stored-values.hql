-- flags: --format
insert overwrite table sink partition(tag=true) select shop_id,-shop_id from shop where true;
select tag,count(*) from sink where tag='true' group by tag;
