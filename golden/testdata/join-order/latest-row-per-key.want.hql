SELECT a.kind, l.create_at
FROM (SELECT id, create_at, row_number() OVER (PARTITION BY id ORDER BY create_at DESC) AS rn FROM users_action) l
JOIN users_action a
  ON a.id = l.id AND l.rn = 1;
