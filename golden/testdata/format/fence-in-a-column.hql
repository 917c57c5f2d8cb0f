-- flags: --format --ignore all
-- no-hive: only the layout is shown
-- hiverewrite:off
create table events(id bigint not
-- hiverewrite:on
null comment 'unique', amount decimal(16,2) comment 'in cents', origin string comment 'the sender');
