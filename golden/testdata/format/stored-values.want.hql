-- flags: --format
INSERT OVERWRITE TABLE sink PARTITION (tag = true)
SELECT shop_id, -shop_id FROM shop WHERE TRUE;

SELECT tag, count(*)
FROM sink
WHERE tag = 'true'
GROUP BY tag;
