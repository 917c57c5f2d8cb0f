-- flags: -O --select or-join --hive-version 4.1
SELECT nvl(o.amount, u.id) AS v
FROM users_action u
JOIN clicks c ON u.id = c.cid OR u.create_at = c.cid
LEFT JOIN orders o ON u.id = o.cid
WHERE o.cid IS NULL;
