"""The benchmark's Parquet jobs in Spark's local mode: spark-submit with_spark.py paths|sessions|latest|visits INPUT OUTPUT."""
import os
import socket
import sys

from pyspark.sql import SparkSession

if [name for _, name in socket.if_nameindex() if name != "lo"]:
    sys.exit("Spark's driver is a server, so run this in a network namespace that has only loopback.")

QUERIES = {
    "paths": "SELECT user, array_sort(collect_list(struct(time, page))).page AS page FROM events GROUP BY user SORT BY user",
    "sessions": """
        SELECT user, 1 + count_if(time > before + INTERVAL 30 MINUTES) OVER w AS session, time, page
        FROM (SELECT *, lag(time) OVER (PARTITION BY user ORDER BY time) AS before FROM events)
        WINDOW w AS (PARTITION BY user ORDER BY time ROWS UNBOUNDED PRECEDING) SORT BY user, time""",
    "latest": """
        SELECT user, time, page, ms
        FROM (SELECT *, row_number() OVER (PARTITION BY user ORDER BY time DESC) AS n FROM events)
        WHERE n = 1 SORT BY user""",
    "visits": """
        SELECT user, session, min(time) AS start, count(*) AS n, min_by(page, time) AS first_page, sum(ms) AS sum_ms
        FROM (SELECT *, 1 + count_if(time > before + INTERVAL 30 MINUTES) OVER (PARTITION BY user ORDER BY time ROWS UNBOUNDED PRECEDING) AS session
              FROM (SELECT *, lag(time) OVER (PARTITION BY user ORDER BY time) AS before FROM events WHERE ms >= 500))
        GROUP BY user, session SORT BY user, session""",
}

job, source, target = sys.argv[1:]
spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 4 * os.cpu_count()).getOrCreate()
spark.read.parquet(source).createTempView("events")
# Each part is in key order, as on Hadoop. One order for all would cost Spark another pass.
spark.sql(QUERIES[job]).write.parquet(target)
