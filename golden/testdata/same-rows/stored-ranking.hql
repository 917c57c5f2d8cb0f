-- A ranking that is stored keeps its order.
CREATE TABLE top_customers AS SELECT cid, count(*) AS n FROM somewhere GROUP BY cid ORDER BY n DESC;
