-- flags: --format --ignore all
-- no-hive: only the layout is shown
SELECT
  date,
  User,
  t.order,
  `select`,
  Count(*) AS Comment,
  IF(a, TRUE, NULL) format
FROM db.Timestamp t
WHERE t.Year = 'Select'
  AND "From" <> x;

CREATE TABLE Location (Key STRING, Comment STRUCT<Date: DATE, Int: INT>) STORED AS Orc;
DESCRIBE FUNCTION Case;
