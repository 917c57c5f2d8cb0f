-- flags: -O --select json-tuple --hive-version 4.1
-- Hive joins the subquery, which it cannot do to a lateral view.
SELECT get_json_object(body, '$.os'), get_json_object(body, '$.app'), get_json_object(body, '$.city'),
  get_json_object(body, '$.n'), get_json_object(body, '$.tags'), get_json_object(body, '$.OS')
FROM events e
WHERE e.id IN (SELECT cid FROM orders);
