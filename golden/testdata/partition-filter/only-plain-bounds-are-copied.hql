SELECT v.page FROM visits v LEFT JOIN carts c ON v.dt = c.dt AND v.dt >= from_unixtime(unix_timestamp()) WHERE v.dt <> 'x';
SELECT v.page FROM visits v JOIN carts c ON v.cid = c.cid WHERE c.dt >= v.dt AND v.dt >= '2024-02-01' AND ${more};
SELECT v.page FROM visits v JOIN carts c ON v.cid = c.cid WHERE c.dt >= v.dt AND (v.dt >= '2024-02-01' OR v.cid = 1);
