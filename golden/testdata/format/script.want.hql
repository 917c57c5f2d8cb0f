-- flags: --format --ignore all
-- no-hive: only the layout is shown
SET hive.exec.parallel = true ;   -- as written
add jar /lib/udf.jar;
set a=b;

DROP TABLE IF EXISTS t;
CREATE TABLE t (
  id   INT    COMMENT 'the first column',
  name STRING COMMENT 'the second'
);

SELECT 1;;
!ls; select   1;
select   from   nowhere;
SELECT *
FROM ${db}.sales_${year}
WHERE dt = '{{ ds }}'
  AND n > {{ params.n }}
LIMIT ${n};

select *   from t ${where};
{% if full %}
TRUNCATE TABLE t;
{% endif %}
{% if drop %} DROP TABLE t {% endif %};
SELECT
  'two
  lines' AS text,
  2
