SELECT v.page, c.sku FROM visits v LEFT JOIN carts c ON v.dt = c.dt AND v.dt = '2024-01-31' WHERE v.dt > '2024-02-01';
FROM visits v JOIN carts c ON v.cid = c.cid AND concat(v.dt) = '2024-01-31'
INSERT INTO sorted_action SELECT v.cid, c.cid WHERE v.dt = '2024-01-31' AND v.dt IN ('2024-02-01', '2024-02-02')
INSERT INTO sink PARTITION (tag = 'a') SELECT v.cid, c.cid WHERE v.dt = '2024-01-31';
