-- flags: --partition-filter "dt = '2024-02-01'"
-- With the filter, Hive 2.3 fails to plan this.
SELECT CASE WHEN dt > '2024-02-01' THEN qty ELSE 5 END AS x FROM stock;
