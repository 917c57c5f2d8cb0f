insert overwrite table sorted_action
  select k.cid, length(k.url) as n -- 長さ
  from customers c
  join clicks k -- many
    on k.cid = c.cid
  distribute by cid
  sort by cid, n;
