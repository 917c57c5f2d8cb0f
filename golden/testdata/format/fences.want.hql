-- flags: --format --ignore all
-- no-hive: only the layout is shown
SELECT
  id,
  -- hiverewrite:off
  m11, m12,
  m21, m22 as   last,
  -- hiverewrite:on
  z
FROM t;

SELECT a + b, /* hiverewrite:off */ c  +  d /* hiverewrite:on */, e + f FROM t;
-- hiverewrite:ignore
select   1;
-- HIVEREWRITE:OFF generated below
select   2;


  select   3;
