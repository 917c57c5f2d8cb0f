-- flags: -O --select json-tuple --hive-version 4.1
CREATE TABLE beacons (id INT, body STRING);
INSERT INTO beacons VALUES (1, '{"os":"ios","app":1.10,"city":"Lyon"}'), (2, '{"os":"web","n":2}'), (9, 'not json');

-- Hive joins the subquery, which it cannot do to a lateral view.
SELECT get_json_object(body, '$.os'), get_json_object(body, '$.app'), get_json_object(body, '$.city'),
  get_json_object(body, '$.n'), get_json_object(body, '$.tags'), get_json_object(body, '$.OS')
FROM beacons e
WHERE e.id IN (SELECT cid FROM orders);
