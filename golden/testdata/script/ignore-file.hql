SELECT k.url FROM clicks k JOIN customers c ON k.cid = c.cid;
-- hiverewrite:ignore-file
