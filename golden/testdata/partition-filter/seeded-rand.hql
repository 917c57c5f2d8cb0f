SELECT v.page, rand(7) FROM visits v JOIN carts c ON v.cid = c.cid WHERE c.dt >= v.dt AND v.dt >= '2024-02-01';
