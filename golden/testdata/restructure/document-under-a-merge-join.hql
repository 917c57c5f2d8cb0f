-- flags: -O --select json-tuple --hive-version 3.1
CREATE TABLE beacons (id INT, body STRING);

SELECT k.os, k.app, k.city, o.n
FROM (
  SELECT id, get_json_object(body, '$.os') AS os, get_json_object(body, '$.app') AS app, get_json_object(body, '$.city') AS city
  FROM (SELECT id, max(body) AS body FROM beacons GROUP BY id) latest
) k
JOIN (SELECT cid, count(*) AS n FROM orders GROUP BY cid) o ON k.id = o.cid;

-- Only the optimizer finds a sort key that is not selected.
SELECT get_json_object(body, '$.os') AS os, get_json_object(body, '$.app') AS app, get_json_object(body, '$.city') AS city
FROM beacons
ORDER BY id;
