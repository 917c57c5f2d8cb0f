SELECT t.url, t.total FROM (SELECT * FROM clicks k JOIN (SELECT id, count(*) AS total FROM users_action GROUP BY id) n ON k.cid = n.id) t;
