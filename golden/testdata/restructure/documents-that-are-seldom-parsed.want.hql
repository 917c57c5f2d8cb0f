-- flags: -O --select json-tuple
CREATE TABLE logs (id INT, body STRING);
INSERT INTO logs VALUES (1, '{"a":"x","b":1,"c":2,"d":3,"e":4,"f":5,"g":6}'), (2, '{"a":"y","b":7}'), (3, NULL);

-- No row needs more than one of these.
SELECT CASE id WHEN 1 THEN get_json_object(body, '$.a') WHEN 2 THEN get_json_object(body, '$.b') WHEN 3 THEN get_json_object(body, '$.c') END AS v
FROM logs;

SELECT get_json_object(body, '$.b') AS b, get_json_object(body, '$.c') AS c, get_json_object(body, '$.d') AS d
FROM logs
WHERE get_json_object(body, '$.a') = 'x';

SELECT j.b, j.c
FROM logs
LATERAL VIEW json_tuple(body, 'b', 'c', 'a') j AS b, c, a
WHERE j.a != 'x';

-- Six keys pay, behind the filter.
SELECT *
FROM (
  SELECT get_json_object(body, '$.a') AS a, j.b, j.c, j.d,
    j.e, j.f, j.g
  FROM logs
  LATERAL VIEW json_tuple(body, 'b', 'c', 'd', 'e', 'f', 'g') j AS b, c, d, e, f, g
) l
WHERE a = 'x';
