SELECT page FROM visits WHERE (dt = '2024-02-01' AND cid = 1) OR (dt = '2024-02-02' AND cid = 2);
SELECT cid FROM hits WHERE year * 100 + month = 202401;
SELECT * FROM (SELECT substr(dt, 1, 7) AS m, page FROM visits) t WHERE m = '2024-02';
SELECT dt, count(*) FROM visits GROUP BY dt HAVING dt > '2024-02-01';
SELECT page FROM visits WHERE dt > from_unixtime(unix_timestamp() - 86400);
SELECT page FROM visits WHERE ${condition};
WITH unused AS (SELECT page FROM visits) SELECT 1;
SET hive.execution.engine=tez;
SELECT v.page FROM regions r JOIN visits v ON v.dt = r.label;
