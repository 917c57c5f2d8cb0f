SELECT a.kind FROM (SELECT DISTINCT id FROM users_action) d JOIN users_action a ON a.id = d.id;
SELECT a.kind, s.spent FROM spending s JOIN users_action a ON a.id = s.cid;
SELECT a.kind FROM (SELECT id FROM users_action UNION SELECT cid FROM orders) u JOIN users_action a ON a.id = u.id;
WITH n AS (SELECT id, kind, count(*) AS total FROM users_action GROUP BY id, kind)
SELECT a.create_at, n.total FROM n JOIN users_action a ON a.id = n.id AND a.kind = n.kind;
