-- flags: --partition-filter "dt >= '2024-02-01'"
-- changes-rows
select page, count(*)
  from visits -- every page view
 group by page;
SELECT page FROM visits LATERAL VIEW explode(array(1, 2)) e AS n;
FROM visits INSERT INTO sorted_action SELECT cid, count(*) GROUP BY cid;
