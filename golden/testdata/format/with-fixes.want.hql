-- flags: --format
INSERT OVERWRITE TABLE sorted_action
SELECT id, create_at -- both
FROM users_action
DISTRIBUTE BY id
SORT BY id, create_at;

SELECT k.url, c.region
FROM customers c
JOIN clicks k ON c.cid = k.cid
WHERE k.cid BETWEEN 1 AND 3
  AND c.region IS NOT NULL;
