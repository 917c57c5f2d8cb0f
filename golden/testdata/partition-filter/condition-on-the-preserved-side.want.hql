SELECT v.page, c.sku FROM visits v LEFT JOIN carts c ON v.dt = c.dt AND v.dt >= '2024-02-01' AND c.dt >= '2024-02-01';
