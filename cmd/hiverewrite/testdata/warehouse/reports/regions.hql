INSERT OVERWRITE TABLE mart.regions
SELECT region, name
FROM shop.customers
ORDER BY region, name;
