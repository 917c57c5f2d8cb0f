-- flags: --select order-by --unsafe
-- With its optimizer Hive 3.1 finds that the day is no number, and reads no partition of ledger.
INSERT OVERWRITE TABLE sorted_action
SELECT v.cid AS id, l.total FROM visits v LEFT JOIN ledger l ON v.cid = l.cid AND v.dt < l.dt
WHERE v.dt = '2024-02-01'
ORDER BY id;
