-- flags: -O --select count-distinct --hive-version 2.3
CREATE TABLE passes (cid INT) CLUSTERED BY (cid) SORTED BY (cid) INTO 2 BUCKETS;
CREATE TABLE wallets (cid INT, coins INT) CLUSTERED BY (cid) INTO 2 BUCKETS STORED AS ORC TBLPROPERTIES ('transactional' = 'true');

SELECT count(DISTINCT w.cid) AS n, count(DISTINCT if(w.coins > 1, w.cid, NULL)) AS rich
FROM wallets w JOIN (SELECT DISTINCT cid FROM passes) c ON w.cid = c.cid;
