INSERT OVERWRITE TABLE sorted_action SELECT id, create_at FROM users_action ORDER BY id;
CREATE TABLE copied AS SELECT * FROM sorted_action;
SELECT * FROM copied LIMIT 1;
