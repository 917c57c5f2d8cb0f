-- flags: --from-hive 2.3 --hive-version cdp --select upgrade
SELECT id FROM users_action ORDER BY id NULLS LAST;
SELECT id, rank() OVER (CLUSTER BY id) FROM users_action CLUSTER BY id;
SELECT id FROM users_action ORDER BY ${keys};
SET hive.default.nulls.last=false;
SELECT id FROM users_action ORDER BY id;
