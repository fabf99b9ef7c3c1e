"""Has Spark write the tables of spark.tar.gz, and beside each the rows that Spark itself reads from it.

In an empty folder, with the jars of delta-spark, delta-storage, delta-kernel-* and spark-avro in $JARS:

    spark-submit --master 'local[1]' --driver-class-path "$JARS" make.py

The archive is from Spark 4.1.2 and Delta 4.4.1.
"""
import os
import tarfile

from pyspark.sql import SparkSession

spark = (
    SparkSession.builder.config("spark.ui.enabled", "false")
    .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
    .config("spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog")
    .config("spark.sql.session.timeZone", "UTC")
    .config("spark.sql.shuffle.partitions", "1")
    .config("spark.databricks.delta.snapshotPartitions", "1")
    .getOrCreate()
)

COLUMNS = """id, tinyint(id) b, smallint(-id) sh, int(id * 7) i, float(id / 3) f, id / 7d d, cast(id / 8 AS decimal(9, 3)) small,
  cast(-id * 1234567890123.25 AS decimal(30, 4)) large, if(id % 5 = 0, NULL, concat('a b/%:+', id % 7)) s, binary(concat('b', id)) bytes,
  id % 2 = 0 even, date_add(DATE '1500-03-01', int(id * 9000)) day, timestampadd(microsecond, id * 12345678901234, TIMESTAMP '1968-01-01') at,
  timestampadd(day, id, TIMESTAMP_NTZ '2020-01-01 01:02:03.5') clock, if(id % 4 = 0, NULL, array(id, NULL)) list,
  map('k', named_struct('x', id, 'y', array('q'))) pairs, if(id % 6 = 0, NULL, named_struct('p', id, 'q', named_struct('r', string(id), 't', id))) st"""
ROWS = f"SELECT {COLUMNS} FROM range(0, 30, 1, 1)"


def expect(name: str, kind: str) -> None:
    spark.conf.set("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS")
    spark.read.format(kind).load(os.path.abspath(f"tables/{name}")).coalesce(1).write.parquet(f"expected/{name}")
    spark.conf.unset("spark.sql.parquet.outputTimestampType")


def delta(name: str, *statements: str) -> None:
    for statement in statements:
        spark.sql(statement.replace("THIS", f"delta.`{os.path.abspath('tables')}/{name}`"))
    expect(name, "delta")


for kind in "orc", "avro":
    spark.sql(ROWS).write.format(kind).save(f"tables/{kind}")
    expect(kind, kind)
delta(
    "partitioned",
    f"CREATE TABLE THIS USING delta PARTITIONED BY (b, sh, i, f, d, small, large, s, bytes, even, day, at, clock) AS {ROWS} WHERE id < 3",
)
for mode in "name", "id":
    delta(
        f"mapped-by-{mode}",
        f"""CREATE TABLE THIS USING delta PARTITIONED BY (even) TBLPROPERTIES ('delta.columnMapping.mode' = '{mode}',
          'delta.checkpointInterval' = '6', 'delta.enableDeletionVectors' = 'true') AS {ROWS}""",
        "DELETE FROM THIS WHERE id % 3 = 1",
        "ALTER TABLE THIS RENAME COLUMN even TO `is even`",
        "ALTER TABLE THIS RENAME COLUMN st.q.r TO renamed",
        "ALTER TABLE THIS DROP COLUMNS (i, st.p)",
        "ALTER TABLE THIS ADD COLUMNS (i string, st.p string)",
        "INSERT INTO THIS (id, i) VALUES (1000, 'new')",
        "DELETE FROM THIS WHERE id = 2",
        "ALTER TABLE THIS SET TBLPROPERTIES ('delta.enableDeletionVectors' = 'false')",
    )
delta(
    "v2-checkpoint",
    """CREATE TABLE THIS USING delta TBLPROPERTIES ('delta.checkpointPolicy' = 'v2', 'delta.checkpointInterval' = '2',
      'delta.enableDeletionVectors' = 'true') AS SELECT id DIV 1000 id FROM range(0, 1200000, 1, 1)""",
    "DELETE FROM THIS WHERE id % 100 <> 7",
    "INSERT INTO THIS VALUES (-1)",
    "INSERT INTO THIS VALUES (-2)",
)
WIDER = {"i": "long", "f": "double", "day": "timestamp_ntz", "d": "decimal(22, 4)", "j": "double", "k": "decimal(14, 2)", "st.a": "long"}
delta(
    "widened",
    """CREATE TABLE THIS (id long, i int, f float, day date, d decimal(5, 2), j int, k int, st struct<a: byte>) USING delta
      TBLPROPERTIES ('delta.enableTypeWidening' = 'true', 'delta.feature.timestampNtz' = 'supported')""",
    "INSERT INTO THIS VALUES (1, -2, 0.1, DATE '2020-01-02', 1.25, -7, 8, struct(1))",
    *(f"ALTER TABLE THIS ALTER COLUMN {column} TYPE {wider}" for column, wider in WIDER.items()),
    "INSERT INTO THIS VALUES (2, 1e12, 0.1, TIMESTAMP_NTZ '2020-01-02 03:04:05', 1.2345, 0.5, 0.25, struct(1e10))",
)
delta("empty", "CREATE TABLE THIS (id long, s string) USING delta")
spark.conf.set("spark.databricks.delta.checkpoint.partSize", "2")
delta(
    "checkpoint-in-parts",
    "CREATE TABLE THIS USING delta TBLPROPERTIES ('delta.checkpointInterval' = '2') AS SELECT id FROM range(0, 9, 1, 5)",
    "INSERT INTO THIS VALUES (20)",
    "DELETE FROM THIS WHERE id = 0",
    "DELETE FROM THIS WHERE id = 3",
)
# As the log's clean-up does, so that only the checkpoint has these.
for version in 0, 1:
    os.remove(f"tables/checkpoint-in-parts/_delta_log/{version:020}.json")

with tarfile.open("spark.tar.gz", "w:gz") as archive:
    for folder in "tables", "expected":
        archive.add(folder, filter=lambda entry: None if os.path.basename(entry.name).startswith(".") else entry)
