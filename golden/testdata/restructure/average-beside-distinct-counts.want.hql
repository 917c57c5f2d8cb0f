-- flags: -O --select count-distinct
CREATE TABLE stays (page STRING, cid INT, ms INT, bytes BIGINT, price DECIMAL(6,2));
INSERT INTO stays VALUES ('a', 1, 10, 5, 1.5), ('a', 1, NULL, 7, NULL), ('a', NULL, 3, NULL, 2), ('b', 2, NULL, NULL, NULL);

SELECT page, count(cid) AS visitors, count(CASE WHEN in_readers = 1 THEN cid END) AS readers,
  (sum(sum_mean_ms) / sum(count_mean_ms)) AS mean_ms, 100 / (sum(sum_share) / sum(count_share)) AS share
FROM (
  SELECT
    page,
    cid,
    max(if(ms > 5, 1, NULL)) AS in_readers,
    sum(ms) AS sum_mean_ms,
    count(ms) AS count_mean_ms,
    sum(CAST(bytes AS DOUBLE)) AS sum_share,
    count(bytes) AS count_share
  FROM stays
  GROUP BY page, cid
) per_cid
GROUP BY page;

SELECT page, count(cid) AS visitors, count(CASE WHEN in_readers = 1 THEN cid END) AS readers, max(all_mean) AS mean
FROM (
  SELECT
    page,
    cid,
    max(if(ms > 5, 1, NULL)) AS in_readers,
    CASE WHEN grouping(cid) = 1 THEN avg(price) END AS all_mean
  FROM stays
  GROUP BY page, cid
  GROUPING SETS (
    (page, cid),
    (page)
  )
) per_cid
GROUP BY page;
