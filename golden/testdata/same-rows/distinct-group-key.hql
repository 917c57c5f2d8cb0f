-- Without its optimizer Hive cannot plan this.
INSERT OVERWRITE TABLE sorted_action SELECT cid, count(DISTINCT cid) AS n FROM spending GROUP BY cid ORDER BY cid;
