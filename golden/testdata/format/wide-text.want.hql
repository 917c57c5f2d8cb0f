-- flags: --format --ignore all --line-width 50
-- no-hive: only the layout is shown
SELECT '一二三四五六七八九十', '一二三四五六七八'
FROM t;

SELECT 'abcdefghij', 'abcdefgh', 'é́é́é́é́é́é́é́é́'
FROM t;

SELECT
  concat(
    '一二三四五六七八九十',
    '一二三四五六七八九十'
  )
FROM t;

CREATE TABLE `订单` (
  `编号`     BIGINT COMMENT '主键',
  `客户名称` STRING COMMENT '名前',
  `qty`      INT    COMMENT '수량'
);

SELECT
  `编号`,     -- 主键
  `客户名称`, -- 名前
  qty         -- 수량
FROM `订单`;
