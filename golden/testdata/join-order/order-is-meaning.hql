-- flags: --unsafe
SELECT * FROM clicks JOIN customers USING (cid);
SELECT cid, k.url FROM clicks k JOIN customers c USING (cid);
SELECT c.*, k.url FROM clicks k JOIN customers c USING (cid);
SELECT /*+ STREAMTABLE(c) */ k.url FROM clicks k JOIN customers c ON k.cid = c.cid;
SELECT `(cid)?+.+` FROM clicks k JOIN customers c ON k.cid = c.cid;
