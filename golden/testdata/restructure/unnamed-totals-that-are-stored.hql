-- flags: -O --select merge-scans --hive-version 3.1
INSERT INTO sorted_action
SELECT 1, count(*) FROM visits WHERE dt IN ('2024-01-31', '2024-02-01')
UNION ALL
SELECT 2, count(*) FROM visits WHERE dt IN ('2024-01-30', '2024-01-31')
UNION ALL
SELECT 3, count(*) FROM clicks;
