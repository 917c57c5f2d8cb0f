SELECT count(DISTINCT cid) FROM shop.clicks;

SELECT max(amount) FROM shop.orders WHERE dt = '2024-02-01' OR cid = 7;

SELECT cid, FROM shop.customers;
