-- A source with no DDL may be a view that needs the optimizer.
INSERT OVERWRITE TABLE sorted_action SELECT id, k FROM somewhere ORDER BY id, k;
