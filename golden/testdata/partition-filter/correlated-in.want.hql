SELECT v.page FROM visits v WHERE substr(v.dt, 1, 7) = '2024-02' AND v.cid IN (SELECT c.cid FROM carts c WHERE c.dt = v.dt AND substr(c.dt, 1, 7) = '2024-02');
