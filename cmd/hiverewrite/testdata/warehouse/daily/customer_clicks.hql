-- One row per click, with the customer's region.
INSERT OVERWRITE TABLE mart.customer_clicks
SELECT c.region, k.cid, k.url
FROM shop.clicks k
JOIN shop.customers c ON k.cid = c.cid
WHERE k.dt = '${day}'
ORDER BY region, cid;
