-- flags: --format
-- no-hive: it needs Jinja
SELECT cid, url
FROM clicks
GROUP BY cid,{# both keys #}url -- one row a page
HAVING count(*) > 1;
