-- no-hive: the first statement is invalid
SELECT url,, FROM clicks;
SELECT k.url FROM clicks k JOIN customers c ON k.cid = c.cid;
