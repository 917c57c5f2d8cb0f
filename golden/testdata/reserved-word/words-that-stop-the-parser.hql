-- input-fails
CREATE TABLE trips (start INT, end INT, from STRING);
SELECT start, end, t.from FROM trips t WHERE end > start;
