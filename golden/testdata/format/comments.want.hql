-- flags: --format --ignore all
-- no-hive: only the layout is shown
-- A header.
SELECT
  a,           -- the first
  longer_name, -- the second

  -- A section.
  /* the third */ c,
  d /* the fourth */,
  f(/* nothing */)
FROM t -- the source
WHERE a = 1 AND -- ends with its operator
  b = 2
  -- and c=3
GROUP BY a, b -- only this one
;

SELECT
    id        -- commas lead
  , name AS n -- as they follow comments
--  ,dropped
  , CASE
      WHEN kind = 1 THEN 'a rather long label'
      WHEN kind = 2 THEN 'another long label'
    END AS label
FROM t;

SELECT
    a
  , -- about b
    b
FROM t
LEFT JOIN u ON -- the keys
  u.a = t.a
  AND u.b = t.b
WHERE a IN (
  1, 2,   -- small
  10, 20, -- large
  30
  -- more to come
);

SELECT 1; -- after the end
  /*
   * A block.
   */
SELECT 2;
