SELECT page FROM visits WHERE ts >= '2024-01-31' AND dt = '2024-02-01';
