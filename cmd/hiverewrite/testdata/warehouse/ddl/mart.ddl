USE mart;
CREATE TABLE customer_clicks (region STRING, cid BIGINT, url STRING);
CREATE TABLE big_orders (cid BIGINT, amount DECIMAL(10,2));
CREATE TABLE regions (region STRING, name STRING);
