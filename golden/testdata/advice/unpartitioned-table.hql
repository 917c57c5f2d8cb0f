-- flags: --select unpartitioned-table
SELECT url FROM clicks WHERE cid = 1;
SELECT url FROM clicks WHERE cid = 2;
SELECT count(*) FROM orders;
INSERT INTO shop SELECT cid, region FROM customers;
INSERT INTO regions VALUES ('east', 'E');
INSERT INTO daily_action PARTITION (kind='a') SELECT id, create_at FROM users_action;
TRUNCATE TABLE default.sorted_action;
INSERT INTO sorted_action SELECT id, create_at FROM users_action;
CREATE TABLE scratch (cid INT);
INSERT INTO scratch SELECT cid FROM customers;
INSERT INTO unknown SELECT cid FROM customers;
