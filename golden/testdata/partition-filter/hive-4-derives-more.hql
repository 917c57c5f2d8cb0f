-- flags: --hive-version 4.1
SELECT v.page FROM visits v WHERE v.dt >= '2024-02-01' AND EXISTS (SELECT 1 FROM carts c WHERE c.dt = v.dt);
SELECT v.cid FROM (SELECT cid, dt FROM visits WHERE dt >= '2024-02-01') v JOIN carts c ON v.dt = c.dt DISTRIBUTE BY cid;
