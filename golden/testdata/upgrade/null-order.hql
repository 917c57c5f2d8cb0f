-- flags: --from-hive 2.3 --hive-version 4.1
select create_at, lag(id) over (partition by kind order by id desc, create_at) as earlier from users_action;
SELECT id, count(*) AS n FROM users_action GROUP BY id ORDER BY n, id LIMIT 2;
SELECT id, create_at FROM users_action ORDER BY(id, create_at) LIMIT 2;
