-- flags: --from-hive 2.3 --hive-version 4.1
select create_at, lag(id) over (partition by kind order by id desc nulls last, create_at nulls first) as earlier from users_action;
SELECT id, count(*) AS n FROM users_action GROUP BY id ORDER BY n, id NULLS FIRST LIMIT 2;
SELECT id, create_at FROM users_action ORDER BY id NULLS FIRST, create_at NULLS FIRST LIMIT 2;
