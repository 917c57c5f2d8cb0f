-- no-hive: it needs Jinja
SELECT k.url FROM clicks k {% if full %} FULL {% endif %} JOIN customers c ON k.cid = c.cid;
SELECT k.url FROM customers c JOIN clicks k ON k.cid = c.cid WHERE k.url = '{{ params.url }}';
