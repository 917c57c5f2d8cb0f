CREATE TABLE inner_literal AS SELECT id, 'k' AS tag, kind FROM users_action ORDER BY id, tag, kind;
CREATE TABLE passed_literal AS SELECT id, tag, kind FROM (SELECT id, upper('k') AS tag, kind FROM users_action) a ORDER BY id, tag, kind;
CREATE TABLE last_literal AS SELECT id, 'k' AS tag, kind FROM users_action DISTRIBUTE BY id SORT BY id, kind, tag;
CREATE TABLE filtered_key AS SELECT id, create_at, kind FROM users_action WHERE create_at = 1 DISTRIBUTE BY id SORT BY id, create_at, kind;
