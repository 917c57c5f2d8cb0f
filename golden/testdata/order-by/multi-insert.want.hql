FROM users_action
INSERT OVERWRITE TABLE sink PARTITION (tag = 'all') SELECT id, create_at DISTRIBUTE BY id SORT BY id
INSERT OVERWRITE TABLE sorted_action SELECT id, create_at ORDER BY create_at, id LIMIT 3;
