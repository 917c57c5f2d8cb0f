SELECT k.url FROM clicks k JOIN orders o ON k.cid = o.cid AND flag = 1 JOIN (SELECT DISTINCT cid FROM elsewhere) e ON o.cid = e.cid;
