-- flags: --unsafe
INSERT INTO cards SELECT cid, url FROM clicks ORDER BY cid;
CREATE TABLE few AS SELECT region, label FROM regions ORDER BY region;
CREATE TABLE by_region AS SELECT region, count(*) AS n FROM customers GROUP BY region ORDER BY n;
SELECT kind, count(*) FROM users_action GROUP BY kind ORDER BY kind;
