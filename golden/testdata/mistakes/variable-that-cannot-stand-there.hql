-- flags: --select variable-namespace --unsafe
SET hivevar:least=;
SET hivevar:most=1, 2;
SELECT oid FROM orders WHERE amount > ${hiveconf:least};
SELECT oid FROM orders WHERE amount < ${hiveconf:most};
