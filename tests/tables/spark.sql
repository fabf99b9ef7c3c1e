CREATE TEMPORARY VIEW times AS SELECT given, timestamp(given) t FROM VALUES '0001-01-02T12:00:00Z', '1000-06-15T23:30:00Z', '1850-06-01T12:00:00Z', '1969-12-31T23:59:58.500Z', '2024-07-01T12:00:00Z', '2024-11-03T08:50:00Z', '2024-11-03T09:10:00Z', '9999-12-31T12:00:00.000001Z' AS v(given)
INSERT OVERWRITE DIRECTORY 'times.orc' USING orc SELECT /*+ COALESCE(1) */ * FROM times
SET spark.sql.avro.datetimeRebaseModeInWrite = LEGACY
INSERT OVERWRITE DIRECTORY 'times.avro' USING avro SELECT /*+ COALESCE(1) */ * FROM times
INSERT OVERWRITE DIRECTORY 'times.int96' USING parquet SELECT /*+ COALESCE(1) */ * FROM times
SET spark.sql.parquet.outputTimestampType = TIMESTAMP_MILLIS
INSERT OVERWRITE DIRECTORY 'times.millis' USING parquet SELECT '2000-01-01T00:00:00.001Z' given, timestamp('2000-01-01T00:00:00.001Z') t
CREATE TEMPORARY VIEW intervals AS SELECT 'a' k, INTERVAL '1-2' YEAR TO MONTH months, array(INTERVAL '1 02:03:04' DAY TO SECOND) waits
INSERT OVERWRITE DIRECTORY 'intervals.parquet' USING parquet FROM intervals
INSERT OVERWRITE DIRECTORY 'intervals.orc' USING orc FROM intervals
INSERT OVERWRITE DIRECTORY 'intervals.avro' USING avro FROM intervals
INSERT OVERWRITE DIRECTORY 'variant.x' USING parquet SELECT 'a' k, parse_json('{"x":1}') v
INSERT OVERWRITE DIRECTORY 'variant.x2' USING parquet SELECT 'b' k, parse_json('{"x":2}') v
INSERT OVERWRITE DIRECTORY 'variant.y' USING parquet SELECT 'c' k, parse_json('{"y":"z"}') v
SET spark.sql.variant.writeShredding.enabled = false
INSERT OVERWRITE DIRECTORY 'variant.whole' USING parquet SELECT 'd' k, parse_json('{"x":3}') v
