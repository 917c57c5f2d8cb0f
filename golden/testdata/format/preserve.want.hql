-- flags: --format --ignore all --keyword-case preserve
-- no-hive: only the layout is shown
Select a, b FROM t where a Is not NULL;
