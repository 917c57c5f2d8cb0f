-- input-fails
SELECT t.id FROM (SELECT id, create_at FROM users_action
  sort by create_at desc
  distribute by id) t;
