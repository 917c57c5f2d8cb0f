select * from clicks, customers where clicks.cid = customers.cid;
