-- flags: --format --ignore all
-- Blank lines that divide a list stay. Double spacing does not.
CREATE TEMPORARY TABLE spend_by_customer (
  cid   INT    COMMENT 'the customer',
  name  STRING COMMENT 'as the customer wrote it on the most recent order, with no change to its spelling or letter case',

  total DOUBLE,
  share DOUBLE
);

WITH paid AS (
  SELECT cid, amount FROM orders
),

everyone AS (
  SELECT cid FROM customers
)
SELECT
  p.cid AS customer,
  e.cid AS same_customer,

  sum(CASE
    WHEN p.amount > 100 THEN 2
    WHEN p.amount > 10 THEN 1
    ELSE 0
  END) / count(DISTINCT p.amount) AS weight
FROM paid p
JOIN everyone e ON e.cid = p.cid
GROUP BY p.cid, e.cid;

SELECT
  cid AS the_first_of_three,
  amount AS the_second_of_three,
  amount * 2 AS the_third_of_three
FROM orders;
