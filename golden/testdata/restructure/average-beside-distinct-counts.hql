-- flags: -O --select count-distinct
CREATE TABLE stays (page STRING, cid INT, ms INT, bytes BIGINT, price DECIMAL(6,2));
INSERT INTO stays VALUES ('a', 1, 10, 5, 1.5), ('a', 1, NULL, 7, NULL), ('a', NULL, 3, NULL, 2), ('b', 2, NULL, NULL, NULL);

SELECT page, count(DISTINCT cid) AS visitors, count(DISTINCT if(ms > 5, cid, NULL)) AS readers,
  avg(ms) AS mean_ms, 100 / avg(bytes) AS share
FROM stays
GROUP BY page;

SELECT page, count(DISTINCT cid) AS visitors, count(DISTINCT if(ms > 5, cid, NULL)) AS readers, avg(price) AS mean
FROM stays
GROUP BY page;
