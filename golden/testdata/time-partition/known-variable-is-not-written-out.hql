SET hivevar:since=2024-02-01;
SELECT page FROM visits WHERE ts >= '${since}';
