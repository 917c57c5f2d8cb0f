-- flags: -O --select json-tuple --hive-version 4.1
CREATE TABLE beacons (id INT, body STRING);
INSERT INTO beacons VALUES (1, '{"os":"ios","app":1.10,"city":"Lyon"}'), (2, '{"os":"web","n":2}'), (9, 'not json');

-- The optimizer puts a constant with no name in the place of o.cid.
SELECT cid, get_json_object(body, '$.os'), get_json_object(body, '$.app'), get_json_object(body, '$.city')
FROM (SELECT e.body, o.cid FROM beacons e LEFT JOIN orders o ON o.cid = e.id WHERE e.id = 1) t;

SELECT cid, j.os AS `_c1`, j.app AS `_c2`, j.city AS `_c3`
FROM (SELECT e.body, o.cid FROM beacons e LEFT JOIN orders o ON o.cid = e.id WHERE e.id > 1) t
LATERAL VIEW json_tuple(body, 'os', 'app', 'city') j AS os, app, city;
