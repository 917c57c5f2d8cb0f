-- flags: --format --ignore all
-- no-hive: the variables have no values
-- A variable may hold a quote, so what is glued to it stays.
SELECT cid
FROM visits
WHERE dt = ${q}2024-01-31${q}
  AND page = ${q}a-b${q}
  AND cid = ${n};

SELECT cid
FROM visits
WHERE dt IN (${q}1,2${q})
  AND cid = ${month}-01;

SELECT ${db}.f(a), b FROM ${db}.t;
-- It may hold --, so the rest of its line stays, and the line still ends there.
SELECT
  cid,
  ${off} page,
  ts
FROM visits
WHERE cid = ${n}
  AND dt = ${day};

SELECT cid
FROM visits
WHERE cid > 0
  AND ${off} + 1 = cid and
    page IS NULL;

-- On one line, Beeline would take the -- for a comment.
select '--' as a,
  '\\' as b,
  'x' as c -- it's last
from visits;
-- This one is known to hold a comment.
SET hivevar:off=1--one;
select cid from visits where cid = ${off}
order by cid;
