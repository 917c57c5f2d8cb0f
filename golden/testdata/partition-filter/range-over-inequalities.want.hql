SELECT v.page, c.sku
FROM visits v
JOIN carts c ON v.cid = c.cid
WHERE v.dt BETWEEN '2024-01-31' AND '2024-02-01' -- two days
  AND c.dt > v.dt -- later carts
  AND c.dt > '2024-01-31'
ORDER BY page, sku LIMIT 20;
