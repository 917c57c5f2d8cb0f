-- flags: --format --ignore all
-- Blank lines that divide a list stay. Double spacing does not.
create temporary table spend_by_customer (cid int comment 'the customer',
name string comment 'as the customer wrote it on the most recent order, with no change to its spelling or letter case',

total double, share double);
with paid as (select cid, amount from orders),

everyone as (select cid from customers)
select p.cid as customer, e.cid as same_customer

, sum(case when p.amount > 100 then 2 when p.amount > 10 then 1 else 0 end) / count(distinct p.amount) as weight
from paid p join everyone e on e.cid = p.cid group by p.cid,

e.cid;
select cid as the_first_of_three,

amount as the_second_of_three,

amount * 2 as the_third_of_three from orders;
