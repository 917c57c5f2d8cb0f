SELECT k.url, c.region FROM clicks k JOIN customers c ON k.cid = c.cid WHERE rand() < 2;
SELECT k.url, c.region FROM clicks k JOIN customers c ON k.cid = c.cid AND rand() < 2;
