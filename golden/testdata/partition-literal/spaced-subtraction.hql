SELECT page FROM visits WHERE dt = '2024-01-31' AND cid = 2024-01- 31;
