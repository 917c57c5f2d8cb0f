-- The right result: 10, 50.
CREATE TABLE limits (cid INT, low INT, high INT) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde';
CREATE TABLE marks (cid INT) PARTITIONED BY (d INT);
INSERT INTO limits VALUES (1, 100, 20);
INSERT INTO marks PARTITION (d = 10) VALUES (1);
INSERT INTO marks PARTITION (d = 50) VALUES (1);
SELECT k.d FROM limits s JOIN limits t ON s.low <= t.high AND s.cid = t.cid JOIN marks k ON k.cid = s.cid AND k.d <= s.low WHERE t.high <= 30;
