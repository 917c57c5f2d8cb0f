SELECT v.page, p.tier, c.region FROM visits v JOIN profiles p ON v.cid = p.cid AND v.dt <=> p.dt JOIN customers c ON p.cid = c.cid;
