-- flags: --unsafe
SELECT k.url FROM customers c JOIN legacy_notes l ON c.cid = l.cid JOIN clicks k ON k.cid = c.cid;
