-- flags: --from-hive 2.3 --hive-version cdp --select upgrade
INSERT INTO `default.sorted_action` SELECT id, create_at AS `a.b` FROM users_action;
SET hivevar:table=default.shop;
SELECT town FROM `${table}`;
