SELECT a.kind FROM users_action a JOIN (SELECT id, kind FROM users_action GROUP BY id, kind) n ON a.id = n.id;
SELECT a.kind FROM users_action a JOIN (SELECT id FROM users_action GROUP BY id WITH ROLLUP) n ON a.id = n.id;
