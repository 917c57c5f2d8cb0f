SELECT a.kind, p.tier FROM profiles p JOIN users_action a ON a.id = p.cid WHERE p.dt = '2024-02-01';
SELECT a.kind, p.tier FROM users_action a JOIN profiles p ON a.id = p.cid WHERE p.dt >= '2024-01-31';
