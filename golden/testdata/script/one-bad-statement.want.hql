-- no-hive: the first statement is invalid
SELECT url,, FROM clicks;
SELECT k.url FROM customers c JOIN clicks k ON k.cid = c.cid;
