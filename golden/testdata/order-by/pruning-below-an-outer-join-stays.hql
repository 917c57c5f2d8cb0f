-- Only the optimizer finds that these filters drop the unmatched rows, and applies them to the table.
INSERT OVERWRITE TABLE sorted_action
SELECT o.cid, o.oid FROM visits v RIGHT JOIN orders o ON o.cid = v.cid
WHERE NOT (v.dt = '2024-02-01' OR v.dt IS NULL)
ORDER BY cid;
INSERT OVERWRITE TABLE sorted_action
SELECT o.cid, o.oid FROM visits v RIGHT JOIN orders o ON o.cid = v.cid AND v.dt IN ('2024-02-01', '2024-02-02')
WHERE v.dt < '2024-02-01' OR v.dt > '2024-02-01'
ORDER BY cid;
