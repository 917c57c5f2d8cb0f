-- flags: -O --select json-tuple --hive-version 4.1
CREATE TABLE events (id INT, body STRING);
SELECT app, n
FROM (
  SELECT get_json_object(body, '$.os') AS os, get_json_object(body, '$.app') AS app,
    count(get_json_object(body, '$.city')) OVER (PARTITION BY get_json_object(body, '$.os')) AS n
  FROM events
) e
WHERE os IS NULL;
