-- Hive finds that these give no rows, and reads next to nothing.
INSERT OVERWRITE TABLE sorted_action SELECT length(v.page) AS id, c.cid AS other FROM customers c JOIN visits v ON v.cid = c.cid AND c.cid IS NULL ORDER BY id;
FROM visits v JOIN (SELECT cid, dt FROM carts WHERE dt <> '2024-02-01') c ON c.cid = v.cid AND c.dt = v.dt AND v.dt <=> '2024-02-01'
INSERT INTO sorted_action SELECT v.cid, 0 WHERE v.dt LIKE '2024-02%'
INSERT INTO daily_action PARTITION (kind = 'a') SELECT c.cid, 0 WHERE v.dt LIKE '2024-02%';
SELECT v.page FROM (SELECT cid FROM customers WHERE cid > 1) c JOIN visits v ON c.cid = v.cid AND v.cid = 1;
SELECT v.page FROM visits v JOIN customers c ON c.cid = v.cid JOIN ledger l ON l.cid = v.cid AND v.dt > l.dt;
SELECT v.page FROM carts c RIGHT JOIN visits v ON c.cid = v.cid AND c.dt = v.dt AND c.dt = '2024-02-01'
LEFT SEMI JOIN stock s ON s.qty = c.cid AND s.dt = c.dt WHERE c.dt = '2024-02-02' OR v.dt = '2024-01-31';
