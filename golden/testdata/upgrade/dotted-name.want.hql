-- flags: --from-hive 2.3 --hive-version 4.1 --select upgrade
-- run-with: db=default
-- input-fails
INSERT OVERWRITE TABLE `default`.`sorted_action` SELECT id, create_at FROM `${db}`.`users_action`;
SELECT `default.shop`.town FROM `default`.`shop` `default.shop`;
