-- flags: -O --select json-tuple,merge-scans --hive-version 4.1
CREATE TABLE beacons (id INT, body STRING);
INSERT INTO beacons VALUES (1, '{"os":"ios","app":1.10,"city":"Lyon"}'), (2, '{"os":"web","n":2}'), (9, 'not json');

SELECT j.os, j.app, count(j.city) AS n
FROM beacons
LATERAL VIEW json_tuple(body, 'os', 'app', 'city') j AS os, app, city
GROUP BY j.os, j.app
GROUPING SETS ((j.os, j.app), j.app);

SELECT a.cid, a.b_n AS n, sum(a.a_n) AS total
FROM (
  SELECT
    cid,
    count(*) AS a_n,
    sum(CASE WHEN amount > 4 AND cid IS NOT NULL THEN 1 END) AS b_n
  FROM orders
  GROUP BY cid
) a
GROUP BY a.cid, a.b_n GROUPING SETS ((a.cid, a.b_n), a.b_n);
