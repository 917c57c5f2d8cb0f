-- With p first, the test of v would stand below another join than the one with carts.
SELECT v.page, s.sku FROM carts s JOIN visits v ON s.cid = v.cid AND s.dt = v.dt
JOIN profiles p ON v.cid = p.cid AND v.dt = p.dt AND v.dt >= '2024-02-01';
