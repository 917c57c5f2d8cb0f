-- 20,000 rows. scattered has 100 values in no order, and rare is true for one row in 100.
CREATE TABLE many (n INT, scattered INT, third INT, rare BOOLEAN, note STRING);
INSERT INTO many
SELECT n, n * 37 % 100, n % 3, n % 100 = 0, concat('order number ', n, ' was placed and paid for on time')
FROM (SELECT posexplode(split(space(19999), ' ')) AS (n, blank)) numbers;
