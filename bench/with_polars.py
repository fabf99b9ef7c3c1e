"""The benchmark's jobs in Polars: with_polars.py numbers|clicks|paths|sessions|latest|visits|asof|wide INPUT OUTPUT."""
import sys
from datetime import timedelta
from pathlib import Path

import polars
from polars import col


def numbers(source):
    rows = polars.scan_csv(source, separator="\t", has_header=False, schema={"k": polars.String, "v": polars.Int32})
    lists = rows.group_by("k").agg("v")
    return lists.select("k", col("v").list.sort().cast(polars.List(polars.String)).list.join(",")).sort("k")


def clicks(source):
    rows = polars.scan_csv(source, schema={"user": polars.String, "time": polars.Datetime(time_zone="UTC"), "page": polars.String})
    return rows.group_by("user").agg(col("page").sort_by("time", "page").str.join(",")).sort("user")


def paths(source):
    return polars.scan_parquet(source).group_by("user").agg(col("page").sort_by("time")).sort("user")


def with_sessions(events):
    # Counting the gaps of all users at once spares a window for each user.
    gaps = (col("time").diff() > timedelta(minutes=30)).fill_null(False).cast(polars.Int64).cum_sum()
    earlier = polars.when(col("user").ne_missing(col("user").shift())).then(gaps).forward_fill()
    return events.sort("user", "time").with_columns(session=1 + gaps - earlier)


def sessions(source):
    return with_sessions(polars.scan_parquet(source)).select("user", "session", "time", "page")


def visits(source):
    groups = with_sessions(polars.scan_parquet(source).filter(col("ms") >= 500)).group_by("user", "session", maintain_order=True)
    return groups.agg(start=col("time").first(), n=polars.len(), first_page=col("page").first(), sum_ms=col("ms").cast(polars.Int64).sum())


def latest(source):
    return polars.scan_parquet(source).group_by("user").agg(polars.all().max_by("time")).sort("user")


def asof(source):
    offers = polars.scan_parquet(Path(source).with_name("offers.parquet")).sort("time")
    events = polars.scan_parquet(source).select("user", "time", "page").sort("user", "time")
    return events.join_asof(offers, on="time", by="user", check_sortedness=False)


def wide(source):
    return polars.scan_parquet(source).sort("user", "time")


job, source, target = sys.argv[1:]
result = {one.__name__: one for one in (numbers, clicks, paths, sessions, latest, visits, asof, wide)}[job](source)
if target.endswith(".parquet"):
    result.sink_parquet(target, compression="snappy")
else:
    result.sink_csv(target, separator="\t", include_header=False, quote_style="never")
