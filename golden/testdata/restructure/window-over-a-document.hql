-- flags: -O --select json-tuple --hive-version 2.3
CREATE TABLE beacons (id INT, body STRING);
INSERT INTO beacons VALUES (1, '{"os":"ios","app":1.10,"city":"Lyon"}'), (2, '{"os":"web","n":2}'), (9, 'not json');

SELECT get_json_object(body, '$.os') AS os, get_json_object(body, '$.app') AS app,
  count(*) OVER (PARTITION BY get_json_object(body, '$.city')) AS n
FROM (SELECT id, max(body) AS body FROM beacons GROUP BY id) e;

-- Here the view runs in the job of the window.
SELECT get_json_object(body, '$.os') AS os, get_json_object(body, '$.app') AS app,
  count(*) OVER (PARTITION BY get_json_object(body, '$.city')) AS n
FROM beacons;
