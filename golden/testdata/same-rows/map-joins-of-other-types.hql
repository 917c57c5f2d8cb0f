-- flags: --select order-by,join-order --hive-version 3.1
CREATE TABLE prices (cid INT, price DECIMAL(6,2)) STORED AS ORC;
CREATE TABLE owners (owner BIGINT, balance INT, PRIMARY KEY (owner) DISABLE NOVALIDATE RELY);
CREATE TABLE priced (cid INT, oid INT);

-- Without its optimizer, Hive 3.1 streams the decimal through the join.
INSERT OVERWRITE TABLE priced SELECT p.cid, o.oid FROM prices p JOIN orders o ON o.cid = p.cid WHERE p.price = 1 ORDER BY cid, oid;

-- The rows of the subquery are parted as INT, and joined as BIGINT.
SELECT k.url, w.balance
FROM clicks k
JOIN (SELECT cid FROM orders GROUP BY cid) b ON k.cid = b.cid
JOIN owners w ON b.cid = w.owner;
