SELECT o.oid, r.stars FROM orders o JOIN reviews r ON o.cid = r.cid WHERE o.amount > 2;
