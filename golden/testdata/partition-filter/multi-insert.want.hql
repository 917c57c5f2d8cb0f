FROM (SELECT * FROM visits WHERE (dt = '2024-01-31' OR dt = '2024-02-01')) v JOIN (SELECT * FROM carts WHERE (dt = '2024-01-31' OR dt = '2024-02-01')) c ON v.cid = c.cid AND v.dt = c.dt
INSERT OVERWRITE TABLE sink PARTITION (tag = 'a') SELECT v.cid, 1 WHERE v.dt = '2024-01-31'
INSERT OVERWRITE TABLE sink PARTITION (tag = 'b') SELECT v.cid, 2 WHERE v.dt = '2024-02-01' AND c.sku = 'x';
