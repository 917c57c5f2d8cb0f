-- run-with: 'since=2024-01-31 12:00:00' secs=1704067200 millis=1704067200000
SELECT page FROM visits WHERE ts >= '${since}' AND dt >= date_format(CAST('${since}' AS TIMESTAMP), 'yyyy-MM-dd');
SELECT cid FROM hits WHERE ts >= '${since}' AND year * 10000L + month * 100L + day >= CAST(date_format(CAST('${since}' AS TIMESTAMP), 'yyyyMMdd') AS BIGINT);
SELECT cid FROM beats WHERE ts < '${since}' AND concat(dt, hr) <= date_format(CAST('${since}' AS TIMESTAMP) + INTERVAL '3600' SECOND, 'yyyy-MM-ddHH');
SELECT cid FROM pings WHERE (secs >= ${secs}) AND dt >= CAST(date_format(CAST(from_unixtime(CAST(${secs} AS BIGINT)) AS TIMESTAMP) - INTERVAL '93600' SECOND, 'yyyyMMdd') AS BIGINT);
SELECT cid FROM taps WHERE (millis < ${millis}) AND concat(y, m, d) <= date_format(CAST(from_unixtime(CAST(CAST(${millis} AS BIGINT) / 1000 AS BIGINT)) AS TIMESTAMP) + INTERVAL '93600' SECOND, 'yyyyMMdd');
