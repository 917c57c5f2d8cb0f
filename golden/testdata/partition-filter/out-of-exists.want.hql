SELECT v.page FROM visits v WHERE EXISTS (SELECT c.cid FROM carts c WHERE c.dt = v.dt AND c.dt >= '2024-02-01') AND v.dt >= '2024-02-01';
