-- flags: -O --select json-tuple
SET hive.exec.dynamic.partition.mode=nonstrict;
CREATE TABLE beacons (body STRING) PARTITIONED BY (day STRING, hour STRING);
INSERT INTO beacons PARTITION (day, hour)
VALUES ('{"a":1}', '2024-01-31', '08'), ('{"a":2}', '2024-01-31', NULL), ('{"a":3}', NULL, '17'), ('{"a":4}', '2024-01-31', '17');

-- No plan tests the hour, which may be NULL.
SELECT hour, get_json_object(body, '$.a'), get_json_object(body, '$.b'), get_json_object(body, '$.c')
FROM beacons WHERE day = '2024-01-31';

SELECT hour, get_json_object(body, '$.a'), get_json_object(body, '$.b'), get_json_object(body, '$.c')
FROM beacons WHERE day = '2024-01-31' AND hour >= '12';

-- Only the optimizer drops the IS NOT NULL.
SELECT hour, get_json_object(body, '$.a'), get_json_object(body, '$.b'), get_json_object(body, '$.c')
FROM beacons WHERE day = '2024-01-31' AND hour >= '12' AND hour IS NOT NULL;
