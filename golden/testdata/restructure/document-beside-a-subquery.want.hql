-- flags: -O --select json-tuple --hive-version 4.1
CREATE TABLE beacons (id INT, body STRING);
INSERT INTO beacons VALUES (1, '{"os":"ios","app":1.10,"city":"Lyon"}'), (2, '{"os":"web","n":2}'), (9, 'not json');

-- Hive joins the subquery, which it cannot do to a lateral view.
SELECT e.os AS `_c0`, e.app AS `_c1`, e.city AS `_c2`,
  e.n AS `_c3`, e.tags AS `_c4`, e.os_2 AS `_c5`
FROM (
  SELECT e.*, j.*
  FROM beacons e
  LATERAL VIEW json_tuple(body, 'os', 'app', 'city', 'n', 'tags', 'OS') j AS os, app, city, n, tags, os_2
) e
WHERE e.id IN (SELECT cid FROM orders);
