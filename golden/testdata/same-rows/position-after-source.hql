-- A sourced script may have changed what a position means.
SET hive.orderby.position.alias=false;
source common.hql;
INSERT OVERWRITE TABLE default.sorted_action SELECT id, create_at FROM default.users_action ORDER BY 1, 2;
