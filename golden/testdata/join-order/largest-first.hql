-- flags: --join-strategy largest-first
SELECT * FROM regions r JOIN customers c ON r.region = c.region JOIN clicks k ON c.cid = k.cid;
SELECT c.cid, k.url FROM customers c LEFT JOIN clicks k ON c.cid = k.cid;
