SELECT cid AS time, if(cid > 1, array(1), array(2)) AS application, floor(cid) AS qualify FROM customers;
SELECT current_date + INTERVAL ${n}day;
DESCRIBE FUNCTION array;
SHOW LOCKS EXTENDED;
SET ROLE NONE;
