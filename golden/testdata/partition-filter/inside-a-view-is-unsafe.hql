-- flags: --select partition-filter
CREATE VIEW last_of_january AS SELECT cid, dt FROM visits WHERE to_date(ts) = '2024-01-31';

-- With dt = '2024-01-31' in the view, the total's row would show that day.
SELECT dt, count(*) AS n FROM last_of_january GROUP BY dt WITH ROLLUP;
