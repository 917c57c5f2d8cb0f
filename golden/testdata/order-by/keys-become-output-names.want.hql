INSERT INTO sorted_action SELECT a.id AS who, a.create_at FROM users_action a DISTRIBUTE BY who SORT BY who DESC NULLS LAST, create_at;
INSERT INTO sorted_action SELECT id, count(*) AS n FROM users_action GROUP BY id ORDER BY count(*), id;
INSERT INTO sorted_action SELECT * FROM sorted_action DISTRIBUTE BY create_at SORT BY create_at, id;
