insert overwrite table sorted_action
  select k.cid, length(k.url) as n -- 長さ
  from clicks k -- many
  join customers c on k.cid = c.cid
  order by cid, n;
