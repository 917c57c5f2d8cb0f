-- flags: --partition-filter "dt = '2024-02-01'"
SET hive.exec.dynamic.partition.mode=nonstrict;
INSERT INTO sink PARTITION (tag) SELECT cid, cid + 1 AS b, dt FROM carts WHERE dt = '2024-02-01' DISTRIBUTE BY cid SORT BY cid;
INSERT INTO sink PARTITION (tag) SELECT cid, cid + 1 AS b, dt FROM carts WHERE dt = '2024-02-01' DISTRIBUTE BY cid;
INSERT INTO sink PARTITION (tag) SELECT cid, cid + 1 AS b, dt FROM customers c JOIN stock s ON s.qty = c.cid DISTRIBUTE BY dt, cid;
SELECT qty, substr(day, 1, 7) AS m FROM (SELECT qty, dt AS day FROM stock) s CLUSTER BY m;
