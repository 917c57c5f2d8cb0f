-- flags: --format --ignore all
-- no-hive: only the layout is shown
select   id,
  -- hiverewrite:off
  m11, m12,
  m21, m22 as   last,
  -- hiverewrite:on
      z from t;
select a+b, /* hiverewrite:off */ c  +  d /* hiverewrite:on */, e+f from t;
-- hiverewrite:ignore
select   1;
-- HIVEREWRITE:OFF generated below
select   2;


  select   3;
