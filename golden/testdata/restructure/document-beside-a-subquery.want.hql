-- flags: -O --select json-tuple --hive-version 4.1
-- Hive joins the subquery, which it cannot do to a lateral view.
SELECT e.json_os AS `_c0`, e.json_app AS `_c1`, e.json_city AS `_c2`,
  e.json_n AS `_c3`, e.json_tags AS `_c4`, e.json_os_2 AS `_c5`
FROM (
  SELECT e.*, j.*
  FROM events e
  LATERAL VIEW json_tuple(CAST(body AS STRING),
    'os', 'app', 'city', 'n', 'tags', 'OS'
  ) j AS
    json_os, json_app, json_city, json_n, json_tags, json_os_2
) e
WHERE e.id IN (SELECT cid FROM orders);
