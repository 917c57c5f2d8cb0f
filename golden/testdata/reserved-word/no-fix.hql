SET hivevar:column=date;
SELECT ${column} FROM logins;
SET hive.support.quoted.identifiers=none;
SELECT user FROM logins;
