"""The benchmark's jobs in Polars: with_polars.py numbers|clicks INPUT OUTPUT."""
import sys

import polars

job, source, target = sys.argv[1:]
if job == "clicks":
    rows = polars.scan_csv(source, schema={"user": polars.String, "time": polars.Datetime(time_zone="UTC"), "page": polars.String})
    groups = rows.group_by(k="user").agg(polars.col("page").sort_by("time", "page").str.join(","))
else:
    rows = polars.scan_csv(source, separator="\t", has_header=False, schema={"k": polars.String, "v": polars.Int32})
    lists = rows.group_by("k").agg("v")
    groups = lists.select("k", polars.col("v").list.sort().cast(polars.List(polars.String)).list.join(","))
groups.sort("k").sink_csv(target, separator="\t", include_header=False, quote_style="never")
