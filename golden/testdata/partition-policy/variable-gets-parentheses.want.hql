-- flags: --partition-filter "dt = '2024-02-01'"
-- run-with: 'condition=cid = 1 OR cid = 2'
-- changes-rows
SELECT page FROM visits WHERE (${condition}) AND dt = '2024-02-01';
