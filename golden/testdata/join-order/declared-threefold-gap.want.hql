SELECT o.oid, r.stars FROM reviews r JOIN orders o ON o.cid = r.cid;
