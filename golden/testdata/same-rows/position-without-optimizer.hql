-- Hive 3.1 stores 2 in place of each id here, and would not under SORT BY.
INSERT OVERWRITE TABLE sorted_action SELECT id, create_at FROM users_action LATERAL VIEW explode(array(1)) l AS e ORDER BY 2, id;
