INSERT OVERWRITE TABLE mart.revenue
SELECT cid, sum(amount) AS spent
FROM shop.orders
WHERE placed_at >= '2024-02-01 00:00:00'
GROUP BY cid;
