-- flags: --format --ignore all
-- no-hive: the variables have no values
-- A variable may hold a quote, so what is glued to it stays.
select cid from visits where dt = ${q}2024-01-31${q} and page=${q}a-b${q} and cid=${n};
select cid from visits where dt in (${q}1,2${q}) and cid = ${month}-01;
select ${db}.f(a),b from ${db}.t;
-- It may hold --, so the rest of its line stays, and the line still ends there.
select cid,
${off} page,
ts
from visits where cid = ${n}
and dt = ${day};
select cid from visits where cid > 0 and
${off} + 1 = cid and
page is null;
-- On one line, Beeline would take the -- for a comment.
select '--' as a,
  '\\' as b,
  'x' as c -- it's last
from visits;
-- This one is known to hold a comment.
SET hivevar:off=1--one;
select cid from visits where cid = ${off}
order by cid;
