-- flags: --format --ignore all
-- no-hive: only the layout is shown
SELECT
  a + b * -c,
  - -1,
  - ${offset},
  !done,
  a ! IN (1, 2),
  ~mask,
  tags[0].name,
  DATE '2024-01-01' + INTERVAL '1' DAY,
  CAST(x AS DECIMAL(10, 2)),
  floor(ts TO DAY),
  trim(BOTH 'x' FROM s),
  EXTRACT(YEAR FROM ts)
FROM t;

SELECT
  CASE WHEN qty > 0 THEN 'sold' ELSE 'none' END,
  CASE kind WHEN 1 THEN 'a' WHEN 2 THEN 'b' END,
  CASE
    WHEN amount >= 1000 THEN 'large'
    WHEN amount >= 100
      AND region IN ('north', 'south')
      AND cid NOT IN (SELECT cid FROM staff)
      AND oid % 2 = 0
      THEN 'medium'
    ELSE 'small'
  END AS size
FROM t;

SELECT
  sum(CASE
    WHEN page LIKE '/checkout/%' AND referrer IS NOT NULL THEN seconds_on_page
    ELSE 0
  END) AS checkout_seconds,
  collect_list(named_struct(
    'page', page,
    'seconds', seconds_on_page,
    'referrer', coalesce(referrer, 'direct')
  )) AS trail
FROM t;

SELECT
  round(
    (opening_balance + total_deposits - total_withdrawals) * (1 + annual_interest_rate / 12)
      - monthly_account_fee * overdraft_multiplier,
    2
  ) AS closing_balance
FROM t;

SELECT 1
FROM t
WHERE (kind = 'a' AND qty > 1)
  OR (kind = 'b' AND qty > 2)
  OR kind = 'c' AND qty > 3;

SELECT 1
FROM t
WHERE
  EXISTS (
    SELECT 1
    FROM carts c
    WHERE c.cid = t.cid
      AND c.dt = t.dt
      AND c.sku IS NOT NULL
  )
  AND (region = 'north' OR region = 'south')
  AND from_unixtime(first_seen_at)
    BETWEEN date_sub(CURRENT_DATE, ${lookback_days}) AND date_sub(CURRENT_DATE, 1);

SELECT 1
FROM t
WHERE code IN (
  100001, 100002, 100003, 100004, 100005, 100006, 100007, 100008, 100009, 100010, 100011, 100012,
  100013, -100014
);

SELECT 1
FROM t
WHERE regexp_replace(lower(trim(customer_email_address)), '\\s+', '')
  = regexp_replace(lower(contact_email), '\\s+', '');
