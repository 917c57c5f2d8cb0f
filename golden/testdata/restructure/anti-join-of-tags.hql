-- flags: -O --select semi-join,json-tuple --hive-version 4.1
CREATE TABLE beacons (id INT, body STRING);
INSERT INTO beacons VALUES (1, '{"os":"ios","app":1.10,"city":"Lyon"}'), (2, '{"os":"web","n":2}'), (9, 'not json');

-- The filter on cid leaves one of the two tags, which Hive then tests in ON.
SELECT u.cid FROM (SELECT 1 AS tag, cid FROM orders UNION ALL SELECT 7 AS tag, cid FROM clicks) u
WHERE u.tag NOT IN (SELECT cid FROM customers WHERE cid > 1);

SELECT get_json_object(body, '$.os'), get_json_object(body, '$.app'), get_json_object(body, '$.city'),
  get_json_object(body, '$.n'), get_json_object(body, '$.tags'), get_json_object(body, '$.OS')
FROM (SELECT id, trim(body) AS body FROM beacons) e
WHERE e.id IN (SELECT cid FROM orders);
