SELECT * FROM clicks k JOIN customers c ON k.cid = c.cid LEFT SEMI JOIN orders o ON c.cid = o.cid;
