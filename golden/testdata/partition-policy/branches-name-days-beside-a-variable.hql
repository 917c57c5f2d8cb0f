-- flags: --partition-filter "dt = '2024-02-01'"
FROM carts c
INSERT INTO sorted_action SELECT c.cid, 1 WHERE ${wanted} AND c.dt <> '2024-02-01'
INSERT INTO sink PARTITION (tag = 'a') SELECT c.cid, 2 WHERE ${wanted} AND c.dt < '2024-02-01';
