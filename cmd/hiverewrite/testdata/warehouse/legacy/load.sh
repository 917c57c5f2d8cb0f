#!/bin/bash
day=$1
hive --database shop -e "
INSERT OVERWRITE TABLE mart.big_orders
SELECT cid, \`amount\` FROM orders WHERE dt = '$day'
ORDER BY cid, \`amount\` DESC"
