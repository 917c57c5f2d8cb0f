SELECT page FROM visits WHERE ts >= date_sub('2024-02-02', 1) AND dt >= date_format(CAST(date_sub('2024-02-02', 1) AS TIMESTAMP), 'yyyy-MM-dd');
SELECT page FROM visits WHERE CAST(ts AS DATE) <= date_sub('2024-01-31', 1) AND dt <= date_format(CAST(CAST(date_sub('2024-01-31', 1) AS DATE) AS TIMESTAMP) + INTERVAL '89999' SECOND, 'yyyy-MM-dd');
