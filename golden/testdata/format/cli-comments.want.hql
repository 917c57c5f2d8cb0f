-- flags: --format --ignore all
-- no-hive: only the layout is shown
SELECT
  a,
-- The Hive CLI drops this line; that's why it stays in the first column.
  b
  -- It reads this one, and so it's not moved there,
FROM t
WHERE a = 1 -- as that would leave this one's quote alone.
;

  -- joined to the command
set x=1;
