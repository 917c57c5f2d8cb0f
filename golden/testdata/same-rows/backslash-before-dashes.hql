-- A swap would put an escaped backslash before two quoted dashes, which Beeline cuts.
SELECT k.u, n.c
FROM (SELECT cid, nvl(url, '--') AS u FROM clicks) k
JOIN (SELECT cid, max(replace(url, '\\', '/')) AS c FROM clicks GROUP BY cid) n ON k.cid = n.cid;
