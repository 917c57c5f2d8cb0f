-- flags: --partition-filter "dt >= '2024-02-01'"
-- changes-rows
select page, count(*)
  from visits -- every page view
  where dt >= '2024-02-01'
 group by page;
SELECT page FROM visits LATERAL VIEW explode(array(1, 2)) e AS n WHERE visits.dt >= '2024-02-01';
FROM visits INSERT INTO sorted_action SELECT cid, count(*) WHERE dt >= '2024-02-01' GROUP BY cid;
