-- flags: --select tune --tez
SELECT page, count(*) FROM unknown GROUP BY page;
SET hive.vectorized.execution.enabled=false;
SET hive.execution.engine=mr;
source settings.hql;
SELECT a.cid FROM one a JOIN two b ON a.cid = b.cid JOIN three c ON a.cid = c.cid;
