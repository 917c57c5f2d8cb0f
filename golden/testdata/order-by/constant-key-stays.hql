-- flags: --unsafe
INSERT INTO sorted_action SELECT id, create_at FROM users_action WHERE id = 1 ORDER BY id, create_at;
INSERT INTO sorted_action SELECT id, create_at FROM users_action WHERE id IS NULL ORDER BY id;
INSERT INTO sorted_action SELECT id, create_at FROM users_action WHERE id BETWEEN ${low} AND ${high} ORDER BY id;
INSERT INTO sorted_action SELECT 7 AS id, create_at FROM users_action ORDER BY id, create_at;
INSERT INTO sorted_action SELECT a.id, a.create_at FROM customers c JOIN users_action a ON a.id = c.cid WHERE c.cid = 1 ORDER BY id;
INSERT INTO sorted_action SELECT id, count(*) AS n FROM users_action WHERE id = 1 GROUP BY id ORDER BY n;
INSERT INTO sorted_action SELECT id, count(*) AS n FROM users_action GROUP BY id HAVING count(*) = 1 ORDER BY n;
INSERT INTO sorted_action SELECT c.cid, a.id FROM users_action a LEFT JOIN customers c ON a.id = c.cid WHERE c.region IS NULL ORDER BY cid;
