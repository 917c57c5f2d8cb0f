-- flags: --partition-filter "dt = '2024-02-01'"
SELECT total FROM ledger;
