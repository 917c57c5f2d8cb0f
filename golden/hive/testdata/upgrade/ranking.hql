SET hive.stats.fetch.partition.stats=true;
SET hive.optimize.index.groupby=false;
SELECT id, create_at FROM users_action ORDER BY id, create_at LIMIT 3;
SELECT kind, id FROM (
  SELECT kind, id, row_number() OVER (PARTITION BY kind ORDER BY id DESC) AS n FROM users_action
) ranked
WHERE n = 1
ORDER BY kind;
