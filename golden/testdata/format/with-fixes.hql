-- flags: --format
insert overwrite table sorted_action select id,create_at -- both
from users_action order by id,create_at;
select k.url,c.region from clicks k join customers c on c.cid=k.cid where k.cid between 1 and 3 and c.region is not null;
