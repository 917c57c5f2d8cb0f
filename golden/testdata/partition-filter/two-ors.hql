SELECT v.page FROM visits v
WHERE (v.dt = '2024-01-30' OR v.dt > '2024-01-31') AND (v.dt < '2024-02-02' OR v.dt = '2024-03-01')
  AND EXISTS (SELECT 1 FROM carts k JOIN customers c ON k.cid = c.cid WHERE k.cid = v.cid AND k.dt = v.dt);
