SELECT page FROM visits WHERE dt = '2024-02-01' OR cid = 1;
SELECT page FROM visits WHERE dt = page;
SELECT v.page FROM visits v LEFT JOIN customers c ON v.cid = c.cid AND v.dt = '2024-02-01';
SELECT c.cid FROM customers c LEFT JOIN visits v ON v.cid = c.cid WHERE v.dt = '2024-02-01' OR v.dt IS NULL;
SELECT v.page FROM regions r JOIN visits v ON v.dt = r.label;
SELECT page FROM pages;
SELECT cid FROM hits;
