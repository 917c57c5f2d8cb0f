-- flags: -O --select semi-join --hive-version 2.3
-- The whole of customers would bring a second region.
SELECT k.url, label FROM clicks k JOIN regions r ON k.url = r.label AND region IS NOT NULL LEFT SEMI JOIN (SELECT cid FROM customers) c ON k.cid = c.cid;
