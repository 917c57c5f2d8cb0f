-- input-fails
SELECT t.id FROM (SELECT id, create_at FROM users_action
  distribute by id
  sort by create_at desc) t;
