-- flags: -O --select json-tuple
CREATE TABLE logs (id INT, body STRING);
INSERT INTO logs VALUES (1, '{"os":"ios","app":""}'), (2, '{"city":"Lyon"}'), (3, NULL);
SELECT id, get_json_object(body, '$.os') AS os, get_json_object(body, '$.city') AS city,
  if(get_json_object(body, '$.app') = '' OR get_json_object(body, '$.app') IS NULL, 'none', 'some') AS app
FROM logs;
-- Hive 3.1 may leave id + 1 where it keeps the first test.
SELECT (id + 1) * 2 AS n, get_json_object(body, '$.os') AS os, get_json_object(body, '$.city') AS city,
  if(get_json_object(body, '$.app') = '' OR get_json_object(body, '$.app') IS NULL, 'none', 'some') AS app
FROM logs;
