-- flags: --partition-filter "dt = '2024-02-01'" --hive-version 2.3
SELECT cid, dt FROM carts WHERE dt = '2024-02-01' DISTRIBUTE BY dt;
