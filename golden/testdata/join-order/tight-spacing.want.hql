SELECT a.kind FROM (SELECT id FROM users_action GROUP BY id)n JOIN users_action a ON(a.id=n.id);
