-- flags: -O --select merge-scans,count-distinct --hive-version 2.3
-- no-hive: the table is not there
SELECT a.k, a.amounts, a.n
FROM (
  SELECT
    k,
    count(CASE WHEN in_amounts = 1 THEN amount END) AS amounts,
    count(amount) AS n
  FROM (
    SELECT
      k,
      amount,
      max(CASE WHEN paid THEN 1 END) AS in_amounts,
      count(CASE WHEN paid THEN 1 END) AS part_count_paid,
      count(*) AS part_count
    FROM sales
    WHERE k IS NOT NULL
    GROUP BY k, amount
  ) per_amount
  GROUP BY k
  HAVING sum(part_count_paid) > 0
    AND sum(part_count) > 1
) a;

SELECT s.k, r.k, count(DISTINCT s.id) AS n, count(DISTINCT if(s.paid, s.id, NULL)) AS paid_n
FROM sales s LEFT JOIN returns r ON s.id = r.id
GROUP BY s.k, r.k;
