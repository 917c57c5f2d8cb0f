-- flags: --format --ignore all
-- no-hive: only the layout is shown
INSERT INTO t VALUES (1, 'a'), (2, 'b');
INSERT INTO TABLE regions (region, label)
VALUES
  ('north', 'The northern counties'),
  ('south', 'The southern counties');

INSERT OVERWRITE TABLE warehouse.daily_customer_activity
  PARTITION (year = ${year}, month = ${month}, day = ${day})
SELECT * FROM staged;

FROM visits v
INSERT OVERWRITE TABLE a PARTITION (dt = '1')
  SELECT cid WHERE page = '/'
INSERT OVERWRITE LOCAL DIRECTORY '/tmp/pages'
  ROW FORMAT DELIMITED
    FIELDS TERMINATED BY '\t'
    LINES TERMINATED BY '\n'
  STORED AS textfile
  SELECT page, count(*) GROUP BY page;

UPDATE t SET a = 1 WHERE b = 2;
UPDATE customers
SET
  region = upper(trim(region)),
  checked_at = CURRENT_TIMESTAMP,
  checked_by = current_user(),
  note = DEFAULT
WHERE region IS NOT NULL
  AND cid > 0;

DELETE FROM orders WHERE cid IN (SELECT cid FROM closed_accounts);
MERGE INTO customers AS c
USING (SELECT * FROM changes WHERE dt = '2024-02-01') s ON c.cid = s.cid
WHEN MATCHED AND s.deleted THEN DELETE
WHEN MATCHED THEN
  UPDATE SET
    region = s.region,
    changed_at = s.changed_at,
    changed_by = s.changed_by,
    reason = s.reason
WHEN NOT MATCHED THEN INSERT (cid, region) VALUES (s.cid, s.region);

LOAD DATA LOCAL INPATH '/landing/exports/2024/02/01/visits-part-00000.tsv'
OVERWRITE INTO TABLE visits PARTITION (dt = '2024-02-01');
