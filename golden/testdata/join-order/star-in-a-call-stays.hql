SELECT hash(*) FROM clicks k JOIN customers c ON k.cid = c.cid;
