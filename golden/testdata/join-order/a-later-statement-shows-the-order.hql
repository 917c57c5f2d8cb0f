CREATE TABLE joined AS SELECT k.url, c.region FROM clicks k JOIN customers c ON k.cid = c.cid;
CREATE VIEW northern AS SELECT url FROM joined WHERE region = 'north';
SELECT collect_list(url) FROM northern;
