SELECT v.page, p.tier, c.region FROM visits v JOIN profiles p ON v.cid = p.cid AND v.dt <=> p.dt JOIN customers c ON p.cid = c.cid;
SELECT k.url, o.amount, c.region FROM clicks k JOIN orders o ON k.cid <=> o.cid JOIN customers c ON o.cid = c.cid;
