INSERT OVERWRITE TABLE sorted_action
SELECT v.cid, length(c.sku) AS n
FROM (SELECT cid, dt FROM visits WHERE dt >= '2024-02-01') v
JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE c.dt >= '2024-02-01'
DISTRIBUTE BY cid
SORT BY cid;
