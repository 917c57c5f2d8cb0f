FROM visits v JOIN carts c ON v.cid = c.cid AND v.dt = c.dt AND (v.dt = '2024-01-31' OR v.dt = '2024-02-01') AND (c.dt = '2024-01-31' OR c.dt = '2024-02-01')
INSERT OVERWRITE TABLE sink PARTITION (tag = 'a') SELECT v.cid, 1 WHERE v.dt = '2024-01-31'
INSERT OVERWRITE TABLE sink PARTITION (tag = 'b') SELECT v.cid, 2 WHERE v.dt = '2024-02-01' AND c.sku = 'x';
