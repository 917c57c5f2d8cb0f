-- flags: --format --ignore all
-- no-hive: only the layout is shown
select a+b*-c, - -1, - ${offset}, !done, a ! in (1,2), ~mask, tags[0].name, date '2024-01-01'+interval '1' day, cast(x as decimal(10,2)), floor(ts to day), trim(both 'x' from s), extract(year from ts) from t;
select case when qty>0 then 'sold' else 'none' end, case kind when 1 then 'a' when 2 then 'b' end, case when amount>=1000 then 'large' when amount>=100 and region in ('north','south') and cid not in (select cid from staff) and oid%2=0 then 'medium' else 'small' end as size from t;
select sum(case when page like '/checkout/%' and referrer is not null then seconds_on_page else 0 end) as checkout_seconds, collect_list(named_struct('page',page,'seconds',seconds_on_page,'referrer',coalesce(referrer,'direct'))) as trail from t;
select round((opening_balance+total_deposits-total_withdrawals)*(1+annual_interest_rate/12)-monthly_account_fee*overdraft_multiplier,2) as closing_balance from t;
select 1 from t where (kind='a' and qty>1) or (kind='b' and qty>2) or kind='c' and qty>3;
select 1 from t where exists (select 1 from carts c where c.cid=t.cid and c.dt=t.dt and c.sku is not null) and (region='north' or region='south') and from_unixtime(first_seen_at) between date_sub(current_date,${lookback_days}) and date_sub(current_date,1);
select 1 from t where code in (100001,100002,100003,100004,100005,100006,100007,100008,100009,100010,100011,100012,100013,-100014);
select 1 from t where regexp_replace(lower(trim(customer_email_address)),'\\s+','')=regexp_replace(lower(contact_email),'\\s+','');
