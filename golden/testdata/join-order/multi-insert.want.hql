FROM customers c JOIN clicks k ON k.cid = c.cid
INSERT OVERWRITE TABLE sink PARTITION (tag = 'a') SELECT k.cid, 1 WHERE k.url = 'a'
INSERT OVERWRITE TABLE sink PARTITION (tag = 'b') SELECT c.cid, count(*) GROUP BY c.cid;
