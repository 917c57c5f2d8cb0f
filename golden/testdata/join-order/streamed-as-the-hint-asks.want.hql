SELECT /*+ STREAMTABLE(k) */ k.url FROM customers c JOIN clicks k ON k.cid = c.cid;
