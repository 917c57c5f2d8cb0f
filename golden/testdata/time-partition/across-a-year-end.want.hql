SELECT cid FROM hits WHERE ts >= '2023-12-31 12:00:00' AND ts < '2024-01-02' AND year >= 2023 AND (year > 2023 OR (month = 12 AND day >= 31)) AND year <= 2024 AND (year < 2024 OR (month = 1 AND day <= 1));
SELECT cid FROM hits WHERE ts BETWEEN '2024-01-01' AND '2024-01-15' AND year = 2024 AND month = 1 AND day BETWEEN 1 AND 15;
