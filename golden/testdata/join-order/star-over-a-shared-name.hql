SELECT t.cid FROM (SELECT * FROM clicks k LEFT JOIN customers c ON k.cid = c.cid) t;
