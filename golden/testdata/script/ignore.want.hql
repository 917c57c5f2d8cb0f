-- hiverewrite:ignore order-by, full-scan
INSERT INTO sorted_action SELECT k.cid, 1 FROM customers c JOIN clicks k ON k.cid = c.cid ORDER BY cid;
-- hiverewrite:ignore tuned by hand
SELECT k.url FROM clicks k JOIN customers c ON k.cid = c.cid;
SELECT page FROM visits;
