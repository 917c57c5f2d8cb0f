-- flags: -O --hive-version 4.1
SELECT get_json_object(v.page, '$.os') AS os, get_json_object(v.page, '$.app') AS app, get_json_object(v.page, '$.net') AS net, c.sku
FROM visits v
LEFT JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE v.dt <= '2024-01-31';

-- No filter can be written for this condition, which Hive carries over the join by itself.
SELECT get_json_object(v.page, '$.os') AS os, get_json_object(v.page, '$.app') AS app, get_json_object(v.page, '$.net') AS net, c.sku
FROM visits v
LEFT JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE v.dt <> '2024-01-31';
