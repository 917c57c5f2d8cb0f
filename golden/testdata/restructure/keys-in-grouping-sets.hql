-- flags: -O --select json-tuple,merge-scans --hive-version 4.1
CREATE TABLE beacons (id INT, body STRING);
INSERT INTO beacons VALUES (1, '{"os":"ios","app":1.10,"city":"Lyon"}'), (2, '{"os":"web","n":2}'), (9, 'not json');

SELECT get_json_object(body, '$.os') AS os, get_json_object(body, '$.app') AS app, count(get_json_object(body, '$.city')) AS n
FROM beacons
GROUP BY get_json_object(body, '$.os'), get_json_object(body, '$.app')
GROUPING SETS ((get_json_object(body, '$.os'), get_json_object(body, '$.app')), get_json_object(body, '$.app'));

SELECT a.cid, b.n, sum(a.n) AS total
FROM (SELECT cid, count(*) AS n FROM orders GROUP BY cid) a
LEFT JOIN (SELECT cid, count(*) AS n FROM orders WHERE amount > 4 GROUP BY cid) b ON a.cid = b.cid
GROUP BY a.cid, b.n GROUPING SETS ((a.cid, b.n), b.n);
