-- A day of events in no order, twenty to a user. A prime step gives each its own microsecond.
COPY (
  SELECT 'u' || hash(n) % (getenv('rows')::BIGINT // 20) AS "user",
         TIMESTAMP '2026-01-01' + to_microseconds(n * 2654435761 % 86400000000) AS time,
         '/p/' || hash(n, 1) % 5000 AS page,
         (hash(n, 2) % 2000)::INTEGER AS ms
  FROM range(getenv('rows')::BIGINT) AS numbers(n)
) TO 'unfinished' (FORMAT parquet);
