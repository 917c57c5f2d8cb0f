-- flags: -O --select json-tuple
CREATE TABLE logs (id INT, body STRING);
INSERT INTO logs VALUES (1, '{"a":"x","b":1,"c":2,"d":3,"e":4,"f":5,"g":6}'), (2, '{"a":"y","b":7}'), (3, NULL);

-- No row needs more than one of these.
SELECT CASE id WHEN 1 THEN get_json_object(body, '$.a') WHEN 2 THEN get_json_object(body, '$.b') WHEN 3 THEN get_json_object(body, '$.c') END AS v
FROM logs;

SELECT get_json_object(body, '$.b') AS b, get_json_object(body, '$.c') AS c, get_json_object(body, '$.d') AS d
FROM logs
WHERE get_json_object(body, '$.a') = 'x';

SELECT get_json_object(body, '$.b') AS b, get_json_object(body, '$.c') AS c
FROM logs
WHERE get_json_object(body, '$.a') != 'x';

-- Six keys pay, behind the filter.
SELECT *
FROM (
  SELECT get_json_object(body, '$.a') AS a, get_json_object(body, '$.b') AS b, get_json_object(body, '$.c') AS c, get_json_object(body, '$.d') AS d,
    get_json_object(body, '$.e') AS e, get_json_object(body, '$.f') AS f, get_json_object(body, '$.g') AS g
  FROM logs
) l
WHERE a = 'x';
