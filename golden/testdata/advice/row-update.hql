-- flags: --select row-update
CREATE TABLE acid (cid INT, n INT) PARTITIONED BY (dt STRING) STORED AS ORC TBLPROPERTIES ('transactional'='true');
DELETE FROM acid;
UPDATE acid SET n = 0 WHERE dt < '2024-01-01';
UPDATE acid SET n = 0 WHERE dt = '2024-01-01' AND cid = 1;
DELETE FROM visits WHERE cid = 1;
UPDATE unknown SET n = 0 WHERE cid = 1;
