SELECT a.kind FROM users_action a JOIN (SELECT DISTINCT id FROM users_action) d ON a.id = d.id;
SELECT a.kind, s.spent FROM users_action a JOIN spending s ON a.id = s.cid;
SELECT a.kind FROM users_action a JOIN (SELECT id FROM users_action UNION SELECT cid FROM orders) u ON a.id = u.id;
WITH n AS (SELECT id, kind, count(*) AS total FROM users_action GROUP BY id, kind)
SELECT a.create_at, n.total FROM users_action a JOIN n ON a.id = n.id AND a.kind = n.kind;
