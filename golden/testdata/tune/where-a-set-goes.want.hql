-- flags: --select tune --tez
-- no-hive: Tez is not run
{% if full %}
SELECT count(*) FROM unknown WHERE n > 0;
{% endif %}
  set hive.execution.engine=tez;
  set hive.vectorized.execution.enabled=true;
  -- by page
  select page, count(*) from unknown group by page;
