INSERT INTO sorted_action SELECT o.cid, o.cid AS again FROM orders o FULL JOIN regions r ON o.cid = length(r.region) ORDER BY cid DESC;
INSERT INTO sorted_action SELECT cid, cid AS again FROM orders DISTRIBUTE BY cid SORT BY cid DESC;
