-- flags: --format --ignore all
-- no-hive: only the layout is shown
   -- A header.
select a, -- the first
 longer_name, -- the second

 -- A section.
 /* the third */ c, d /* the fourth */, f(/* nothing */)
from t -- the source
where a=1 and -- ends with its operator
 b=2
 -- and c=3
group by a,
 b -- only this one
;
select id -- commas lead
 ,name as n -- as they follow comments
--  ,dropped
 ,case when kind=1 then 'a rather long label' when kind=2 then 'another long label' end as label
from t;
select a
 , -- about b
 b from t left join u on -- the keys
 u.a=t.a and u.b=t.b where a in (1,2, -- small
 10,20, -- large
 30
 -- more to come
 );
select 1; -- after the end
  /*
   * A block.
   */
select 2;
