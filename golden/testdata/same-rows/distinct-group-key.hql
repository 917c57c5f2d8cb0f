-- Without its optimizer Hive may fail on these.
INSERT OVERWRITE TABLE sorted_action SELECT cid, count(DISTINCT cid) AS n FROM spending GROUP BY cid ORDER BY cid;
INSERT OVERWRITE TABLE sorted_action SELECT cid, cid AS again FROM cards GROUP BY cid, cid ORDER BY again;
INSERT OVERWRITE TABLE sorted_action SELECT DISTINCT cid, cid AS again FROM cards ORDER BY again;
