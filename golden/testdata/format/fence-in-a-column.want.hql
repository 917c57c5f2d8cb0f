-- flags: --format --ignore all
-- no-hive: only the layout is shown
-- hiverewrite:off
create table events(id bigint not
-- hiverewrite:on
      NULL               COMMENT 'unique',
  amount DECIMAL(16, 2) COMMENT 'in cents',
  origin STRING         COMMENT 'the sender'
);
