-- flags: --hive-version 4.0
-- input-fails
SELECT cid AS `time`, region AS partialscan FROM customers;
