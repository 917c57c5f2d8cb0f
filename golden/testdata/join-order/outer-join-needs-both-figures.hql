SELECT a.id FROM users_action a LEFT JOIN customers c ON a.id = c.cid;
