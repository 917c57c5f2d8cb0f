-- flags: --format --ignore all
-- no-hive: only the layout is shown
  SET hive.exec.parallel = true ;   -- as written
add jar /lib/udf.jar; set a=b;



drop table if exists t;create table t(id int comment 'the first column',name string comment 'the second');select 1;;
!ls; select   1;
select   from   nowhere;
select * from ${db}.sales_${year} where dt='{{ ds }}' and n>{{ params.n }} limit ${n};
select *   from t ${where};
{% if full %}
    truncate   table t;
{% endif %}
{% if drop %} drop   table t {% endif %};
select 'two
  lines'  as text, 2
