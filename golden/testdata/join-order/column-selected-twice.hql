SELECT o.cid, c.region AS again, c.region FROM orders o, customers c WHERE c.cid = o.cid;
SELECT o.cid + 1, c.region AS again, c.region FROM orders o, customers c WHERE c.cid = o.cid;
SELECT DISTINCT o.cid, c.region AS again, c.region FROM orders o, customers c WHERE c.cid = o.cid;
