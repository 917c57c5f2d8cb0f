SELECT cid FROM pings WHERE secs >= 1703980800 AND secs < 1704067200 AND dt = 20231231;
SELECT cid FROM taps WHERE millis >= 1704067200000 AND y >= '2023' AND (y > '2023' OR (m = '12' AND d >= '31'));
