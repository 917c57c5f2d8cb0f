SELECT v.page FROM visits v WHERE NOT EXISTS (SELECT c.cid FROM carts c WHERE c.dt = v.dt AND c.dt >= '2024-02-01');
