SELECT v.input__file__name FROM visits v FULL JOIN carts c ON v.dt = c.dt WHERE coalesce(v.dt, c.dt) = '2024-02-01';
