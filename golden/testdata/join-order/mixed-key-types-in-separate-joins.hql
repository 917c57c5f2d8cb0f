-- flags: --unsafe
SELECT k.url FROM clicks k JOIN customers c ON k.cid = c.cid JOIN legacy_notes l ON c.cid = l.cid;
