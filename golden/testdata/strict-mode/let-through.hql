-- flags: --select strict-mode
SELECT page FROM visits ORDER BY page;
SET hive.mapred.mode=strict;
SELECT page FROM visits WHERE dt IS NOT NULL ORDER BY page LIMIT 3;
SELECT page FROM visits WHERE ${filter};
SELECT v.page FROM visits v JOIN carts c ON v.dt = c.dt WHERE v.dt = 'd';
SELECT 1 FROM customers c, orders o, clicks k WHERE k.cid = c.cid AND o.cid = k.cid;
SELECT 1 FROM left_unknown a, right_unknown b WHERE a_id = b_id;
SELECT cid FROM (SELECT cid FROM customers ORDER BY cid) c;
SELECT cid FROM pings WHERE dt = 20240101 AND secs = '1';
CREATE VIEW all_pages AS SELECT page FROM visits;
