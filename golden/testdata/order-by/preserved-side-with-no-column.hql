INSERT INTO sorted_action SELECT c.cid, length(c.sku) AS n FROM visits v LEFT JOIN carts c ON v.dt = c.dt WHERE v.dt = '2024-01-31' ORDER BY cid;
