FROM visits v JOIN carts c ON v.cid = c.cid
INSERT OVERWRITE TABLE sink PARTITION (tag = 'a') SELECT v.cid, 1 WHERE v.dt = '2024-01-31'
INSERT OVERWRITE TABLE sink PARTITION (tag = 'b') SELECT v.cid, 2;
