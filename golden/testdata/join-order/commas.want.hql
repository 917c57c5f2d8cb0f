select clicks.*, customers.* from customers, clicks where clicks.cid = customers.cid;
