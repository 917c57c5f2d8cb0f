-- flags: -O --select merge-scans,count-distinct --hive-version 2.3
-- no-hive: the table is not there
SELECT a.k, a.amounts, b.n
FROM (SELECT k, count(DISTINCT amount) AS amounts FROM sales WHERE paid GROUP BY k) a
JOIN (SELECT k, count(DISTINCT amount) AS n FROM sales GROUP BY k HAVING count(*) > 1) b ON a.k = b.k;

SELECT s.k, r.k, count(DISTINCT s.id) AS n, count(DISTINCT if(s.paid, s.id, NULL)) AS paid_n
FROM sales s LEFT JOIN returns r ON s.id = r.id
GROUP BY s.k, r.k;
