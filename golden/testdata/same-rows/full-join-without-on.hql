-- A FULL JOIN with no ON.
SELECT * FROM (SELECT coalesce(a.dt, b.dt) AS dt FROM visits a FULL JOIN carts b) t WHERE dt = '2024-01-01';
