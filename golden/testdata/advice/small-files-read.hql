-- flags: --select small-files
CREATE TABLE crumbs (cid INT) TBLPROPERTIES ('numFiles'='4000', 'totalSize'='8000000000');
CREATE TABLE loaves (cid INT) TBLPROPERTIES ('numFiles'='40', 'totalSize'='8000000000');
INSERT INTO loaves SELECT cid FROM crumbs;
SELECT cid FROM crumbs LIMIT 1;
INSERT INTO crumbs SELECT cid FROM loaves;
