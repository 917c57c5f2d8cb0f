-- flags: --select small-files
SET hive.merge.tezfiles=false;
CREATE TABLE crumbs (cid INT) TBLPROPERTIES ('numFiles'='4000', 'totalSize'='8000000000');
set hive.merge.mapredfiles=true;
set hive.merge.smallfiles.avgsize=64000000;
insert into crumbs select cid from customers group by cid;
