SELECT t.cid FROM (SELECT k.*, c.* FROM customers c RIGHT JOIN clicks k ON k.cid = c.cid) t;
