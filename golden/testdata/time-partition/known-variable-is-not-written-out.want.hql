SET hivevar:since=2024-02-01;
SELECT page FROM visits WHERE ts >= '${since}' AND dt >= date_format(CAST('${since}' AS TIMESTAMP), 'yyyy-MM-dd');
