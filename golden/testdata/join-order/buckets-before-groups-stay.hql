-- Hive 3.1 loses a row of this order and not of the other.
SELECT c.card, q.n FROM cards c JOIN (SELECT cid, count(*) AS n FROM cards WHERE card > 'a' GROUP BY cid) q ON q.cid = c.cid;
