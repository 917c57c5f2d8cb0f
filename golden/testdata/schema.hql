CREATE TABLE users_action (id INT, create_at INT, kind STRING);
CREATE TABLE sorted_action (id INT, create_at INT);
CREATE TABLE daily_action (id INT, create_at INT) PARTITIONED BY (kind STRING);

CREATE TABLE customers (cid INT, region STRING);
CREATE TABLE orders (oid INT, cid INT, amount INT);
CREATE TABLE clicks (cid INT, url STRING);
CREATE TABLE regions (region STRING, label STRING);
CREATE TABLE legacy_notes (cid STRING, note STRING);

CREATE TABLE visits (cid INT, page STRING, ts TIMESTAMP) PARTITIONED BY (dt STRING);
CREATE TABLE carts (cid INT, sku STRING) PARTITIONED BY (dt STRING);
CREATE TABLE stock (sku STRING, qty INT) PARTITIONED BY (dt STRING);
CREATE TABLE refunds (cid INT, refund INT) PARTITIONED BY (dt STRING);
CREATE TABLE ledger (cid INT, total INT) PARTITIONED BY (dt INT);
CREATE TABLE hits (cid INT, ts TIMESTAMP) PARTITIONED BY (year INT, month INT, day INT);

CREATE TABLE shop (shop_id INT, town STRING);
CREATE TABLE sale (sale_id INT, shop_id INT, qty INT) PARTITIONED BY (dt STRING);
CREATE TABLE sink (a INT, b INT) PARTITIONED BY (tag STRING);

CREATE TABLE cards (cid INT, card STRING) CLUSTERED BY (cid) INTO 2 BUCKETS;
CREATE TABLE reviews (cid INT, stars INT);
CREATE TABLE items (oid INT, sku STRING);
CREATE TABLE profiles (cid INT, tier INT) PARTITIONED BY (dt STRING);
CREATE TABLE beats (cid INT, ts TIMESTAMP) PARTITIONED BY (dt STRING, hr STRING);
CREATE TABLE pings (cid INT, secs BIGINT) PARTITIONED BY (dt INT);
CREATE TABLE taps (cid INT, millis BIGINT) PARTITIONED BY (y STRING, m STRING, d STRING);

CREATE VIEW spending AS SELECT cid, sum(amount) AS spent FROM orders GROUP BY cid;
CREATE VIEW pages AS SELECT cid, page, dt FROM visits;
CREATE VIEW buyers AS SELECT cid FROM customers WHERE cid IN (SELECT cid FROM orders) AND cid IN (SELECT cid FROM clicks);
