SELECT t.url, t.total FROM (SELECT k.*, n.* FROM (SELECT id, count(*) AS total FROM users_action GROUP BY id) n JOIN clicks k ON k.cid = n.id) t;
