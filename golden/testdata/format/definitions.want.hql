-- flags: --format --ignore all
-- no-hive: only the layout is shown
CREATE TABLE t (a INT, b STRING) STORED AS orc;
CREATE EXTERNAL TABLE IF NOT EXISTS shop.events (
  id     BIGINT NOT NULL COMMENT 'unique',
  kind   STRING,
  amount DECIMAL(16, 2)  COMMENT 'in cents',
  origin STRING          COMMENT 'the system that sent the event, as it names itself in the header of the request',
  tags   ARRAY<STRING>,
  device STRUCT<
    maker: STRING,
    model: STRING,
    screen: STRUCT<width: INT, height: INT>,
    settings: MAP<STRING, STRING>
  >,
  CONSTRAINT pk PRIMARY KEY (id) DISABLE NOVALIDATE
)
COMMENT 'raw events'
PARTITIONED BY (dt STRING)
CLUSTERED BY (id) SORTED BY (id DESC) INTO 8 BUCKETS
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'
  WITH SERDEPROPERTIES ('separatorChar' = ',')
STORED AS
  INPUTFORMAT 'org.apache.hadoop.mapred.TextInputFormat'
  OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'
LOCATION '/data/events'
TBLPROPERTIES (
  'skip.header.line.count' = '1',
  'external.table.purge' = 'false'
);

CREATE TABLE big_orders AS
SELECT oid, cid, amount
FROM orders
WHERE amount > 1000
  AND cid IS NOT NULL
ORDER BY oid;

CREATE TABLE copy
STORED AS parquet
TBLPROPERTIES ('parquet.compression' = 'SNAPPY')
AS
SELECT * FROM orders;

CREATE VIEW v (
  cid   COMMENT 'the customer',
  spent COMMENT 'the sum of all their orders'
) AS (
  SELECT cid, sum(amount)
  FROM orders
  WHERE amount > 0
    AND oid > 0
  GROUP BY cid
);

ALTER TABLE t
ADD COLUMNS (
  placed_at TIMESTAMP COMMENT 'in UTC',
  channel   STRING    COMMENT 'web, app or shop'
) CASCADE;

ALTER TABLE t
ADD IF NOT EXISTS
  PARTITION (dt = '2024-02-01') LOCATION '/data/t/2024-02-01'
  PARTITION (dt = '2024-02-02') LOCATION '/data/t/2024-02-02';

ALTER TABLE t DROP IF EXISTS PARTITION (dt < '2024-01-01') PURGE;
ALTER TABLE t EXECUTE FAST-FORWARD 'main' 'audit';
CREATE TEMPORARY FUNCTION parse_agent
AS 'com.example.hive.udf.ParseUserAgent'
USING JAR 'hdfs:///lib/udf.jar';

CREATE TEMPORARY MACRO sigmoid(x DOUBLE) 1.0 / (1.0 + exp(-x));
