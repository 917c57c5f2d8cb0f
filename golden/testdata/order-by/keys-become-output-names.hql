INSERT INTO sorted_action SELECT a.id AS who, a.create_at FROM users_action a ORDER BY a.id DESC NULLS LAST, a.create_at;
INSERT INTO sorted_action SELECT id, count(*) AS n FROM users_action GROUP BY id ORDER BY count(*), id;
INSERT INTO sorted_action SELECT * FROM sorted_action ORDER BY 2, 1;
