-- no-hive: it changes the shared tables
USE other;
SELECT k.url FROM clicks k JOIN customers c ON k.cid = c.cid;
CREATE TABLE clicks (cid INT, url STRING) PARTITIONED BY (day STRING);
ALTER TABLE clicks RENAME TO old_clicks;
SELECT url FROM old_clicks;
DROP TABLE old_clicks;
SELECT url FROM old_clicks;
USE default;
EXPLAIN SELECT k.url FROM customers c JOIN clicks k ON k.cid = c.cid;
