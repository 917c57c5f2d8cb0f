-- A RIGHT anti join whose ON tests the preserved side against a constant is not mirrored.
SELECT c.cid FROM orders o RIGHT JOIN customers c ON c.cid = o.cid AND c.region = 'north' WHERE o.cid IS NULL;
