-- A table in an unknown database is only guessed to be the catalog's.
SELECT v.cid FROM ${db}.visits v JOIN ${db}.carts c ON v.cid = c.cid WHERE c.dt >= v.dt AND v.dt >= '9';
