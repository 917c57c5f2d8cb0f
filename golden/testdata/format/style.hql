-- flags: --format --ignore all --line-width 40 --indent 4 --keyword-case lower
-- no-hive: only the layout is shown
SELECT Region, SUM(amount) AS Spent FROM orders o JOIN customers c ON c.cid = o.cid WHERE amount IS NOT NULL AND oid > 0 GROUP BY Region;
