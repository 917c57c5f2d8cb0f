-- flags: --format --ignore all --line-width 50
-- no-hive: only the layout is shown
select '一二三四五六七八九十', '一二三四五六七八' from t;
select 'abcdefghij', 'abcdefgh', 'é́é́é́é́é́é́é́é́' from t;
select concat('一二三四五六七八九十','一二三四五六七八九十') from t;
create table `订单`(`编号` bigint comment '主键',`客户名称` string comment '名前',`qty` int comment '수량');
select `编号`, -- 主键
 `客户名称`, -- 名前
 qty -- 수량
from `订单`;
