SELECT a.kind FROM users_action a JOIN(SELECT id FROM users_action GROUP BY id)n ON(a.id=n.id);
