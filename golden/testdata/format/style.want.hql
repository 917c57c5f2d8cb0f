-- flags: --format --ignore all --line-width 40 --indent 4 --keyword-case lower
-- no-hive: only the layout is shown
select
    Region,
    SUM(amount) as Spent
from orders o
join customers c on c.cid = o.cid
where amount is not null
    and oid > 0
group by Region;
