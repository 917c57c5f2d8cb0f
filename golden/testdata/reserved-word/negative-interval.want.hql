-- no-hive: Hive refuses it, before and after
SELECT current_date + INTERVAL -2 DAY;
SELECT current_date + interval -1 weeks FROM orders;
SELECT `interval` - 1 AS earlier FROM orders;
