CREATE TEMPORARY TABLE totals AS SELECT id, count(*) AS total FROM users_action GROUP BY id;
SELECT a.kind, t.total FROM totals t JOIN users_action a ON a.id = t.id;
INSERT INTO totals SELECT id, 0 FROM users_action;
SELECT a.kind, t.total FROM users_action a JOIN totals t ON a.id = t.id;
