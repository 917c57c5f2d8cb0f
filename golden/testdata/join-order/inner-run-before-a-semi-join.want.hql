SELECT k.*, c.* FROM customers c JOIN clicks k ON k.cid = c.cid LEFT SEMI JOIN orders o ON c.cid = o.cid;
