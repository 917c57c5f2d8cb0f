SELECT a.kind, l.create_at
FROM users_action a
JOIN (SELECT id, create_at, row_number() OVER (PARTITION BY id ORDER BY create_at DESC) AS rn FROM users_action) l
  ON a.id = l.id AND l.rn = 1;
