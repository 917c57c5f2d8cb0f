SET hivevar:db=default;
CREATE TABLE `${db}.stays` (time INT, numeric INT, qualify STRUCT<sync:INT>);
INSERT OVERWRITE TABLE `${db}.stays` SELECT id, create_at, named_struct('sync', id) FROM `default.users_action`;
SELECT `default.stays`.time, qualify.sync AS leading, c.region
FROM `default.stays` LEFT JOIN customers c ON c.cid = `default.stays`.time
ORDER BY (time, leading) LIMIT 4;
DROP TABLE `default.stays`;
