INSERT INTO sorted_action SELECT c.cid, o.oid FROM customers c JOIN orders o ON c.cid = o.cid JOIN clicks k ON o.cid = k.cid ORDER BY oid;
INSERT INTO sorted_action SELECT id, CASE WHEN kind = 'a' THEN create_at ELSE 0.5 END AS x FROM users_action ORDER BY id;
INSERT INTO sorted_action SELECT id, rand() AS x FROM users_action ORDER BY id;
INSERT OVERWRITE DIRECTORY '/export' SELECT id FROM users_action ORDER BY id;
SET mapreduce.job.reduces=1;
INSERT INTO sorted_action SELECT id, create_at FROM users_action ORDER BY id;
