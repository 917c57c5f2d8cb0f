-- flags: --join-strategy largest-first
SELECT r.*, c.*, k.* FROM clicks k JOIN customers c ON c.cid = k.cid JOIN regions r ON r.region = c.region;
SELECT c.cid, k.url FROM clicks k RIGHT JOIN customers c ON c.cid = k.cid;
