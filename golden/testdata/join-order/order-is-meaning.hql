-- flags: --unsafe
SELECT * FROM clicks JOIN customers USING (cid);
SELECT /*+ STREAMTABLE(k) */ k.url FROM clicks k JOIN customers c ON k.cid = c.cid;
SELECT `(cid)?+.+` FROM clicks k JOIN customers c ON k.cid = c.cid;
SELECT k.url FROM clicks k JOIN customers c ON k.cid = c.cid LEFT SEMI JOIN orders o ON c.cid = o.cid;
