-- run-with: 'since=2024-01-31 12:00:00' secs=1704067200 millis=1704067200000
SELECT page FROM visits WHERE ts >= '${since}';
SELECT cid FROM hits WHERE ts >= '${since}';
SELECT cid FROM beats WHERE ts < '${since}';
SELECT cid FROM pings WHERE secs >= ${secs};
SELECT cid FROM taps WHERE millis < ${millis};
