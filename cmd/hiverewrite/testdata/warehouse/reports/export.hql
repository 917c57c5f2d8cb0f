SELECT cid, url
FROM shop.clicks
ORDER BY cid;
