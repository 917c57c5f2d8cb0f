-- flags: --partition-filter "dt = '\${day}'"
-- If the day is no number, as ledger.dt is, then the filter is never true, and Hive 2.3 takes what is left for a cross product.
FROM customers c JOIN ledger l ON l.cid = c.cid
INSERT INTO sorted_action SELECT l.dt, l.total WHERE l.total > 1
INSERT INTO daily_action PARTITION (kind = 'a') SELECT l.dt, c.cid WHERE l.cid > 1;
