SELECT page FROM visits WHERE ts >= date_sub('2024-02-02', 1);
SELECT page FROM visits WHERE CAST(ts AS DATE) <= date_sub('2024-01-31', 1);
