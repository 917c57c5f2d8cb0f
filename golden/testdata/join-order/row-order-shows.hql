SELECT k.url, rand(1) FROM clicks k JOIN customers c ON k.cid = c.cid;
SELECT k.url, row_number() OVER (PARTITION BY c.region ORDER BY k.url) FROM clicks k JOIN customers c ON k.cid = c.cid;
SELECT TRANSFORM (k.url) USING 'cat' AS url FROM clicks k JOIN customers c ON k.cid = c.cid;
SELECT my_udf(k.url) FROM clicks k JOIN customers c ON k.cid = c.cid;
SELECT * FROM (SELECT k.url FROM clicks k JOIN customers c ON k.cid = c.cid) t LIMIT 2;
SELECT k.url FROM clicks k JOIN customers c ON k.cid = c.cid WHERE ${condition};
