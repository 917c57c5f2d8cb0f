SELECT /*+ STREAMTABLE(k) */ k.url FROM clicks k JOIN customers c ON k.cid = c.cid;
