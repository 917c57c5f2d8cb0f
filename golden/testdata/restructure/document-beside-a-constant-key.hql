-- flags: -O --select json-tuple --hive-version 4.1
-- The optimizer puts a constant with no name in the place of o.cid.
SELECT cid, get_json_object(body, '$.os'), get_json_object(body, '$.app'), get_json_object(body, '$.city')
FROM (SELECT e.body, o.cid FROM events e LEFT JOIN orders o ON o.cid = e.id WHERE e.id = 1) t;

SELECT cid, get_json_object(body, '$.os'), get_json_object(body, '$.app'), get_json_object(body, '$.city')
FROM (SELECT e.body, o.cid FROM events e LEFT JOIN orders o ON o.cid = e.id WHERE e.id > 1) t;
