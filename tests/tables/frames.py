"""Has pandas, Polars, GeoPandas and delta-rs write the files of frames/, in the current folder."""
import json
import os

import deltalake
import geopandas
import pandas
import polars
import pyarrow
import pyarrow.parquet
import shapely

ROWS = {"k": ["b", "a", "a"], "t": [1, 3, 2]}

pandas.DataFrame(ROWS, index=pandas.RangeIndex(107, 98, -3, name="id")).to_parquet("named-range", row_group_size=2)
pandas.DataFrame(ROWS, index=pandas.RangeIndex(5, 8)).to_parquet("unnamed-range")
pandas.DataFrame(ROWS, index=pandas.Index([7, 5, 90], name="id")).to_parquet("stored-index")
pyarrow.parquet.write_table(pyarrow.parquet.read_table("named-range").slice(1), "sliced-range")

LEVELS = ["low", "mid", "high"]
pandas.DataFrame({**ROWS, "level": pandas.Categorical(LEVELS, LEVELS, ordered=True)}).to_parquet("ordered")
pandas.DataFrame({**ROWS, "level": pandas.Categorical(LEVELS, LEVELS)}).to_parquet("unordered")
polars.DataFrame({**ROWS, "level": polars.Series(LEVELS, dtype=polars.Enum(LEVELS))}).write_parquet("enum")
pandas.DataFrame({**ROWS, "at": pandas.date_range("2024-03-30", periods=3, tz="Europe/Paris")}).to_parquet("paris")

for unit in "ms", "ns":
    pandas.DataFrame({**ROWS, "wait": pandas.to_timedelta([1, 2, 3], "s").as_unit(unit)}).to_parquet(f"wait-{unit}")
for crs in 4326, 3857:
    geopandas.GeoDataFrame(ROWS, geometry=[shapely.Point(n, n) for n in (1, 2, 3)], crs=crs).to_parquet(f"points-{crs}")


def nested(name: str) -> pyarrow.Table:
    return pyarrow.table({"k": ["a", "b"], "s": [{name: 1}, None], "l": [[{name: 1}, None], []]})


def commit(table: str, change) -> None:
    """Adds a commit that only changes the table's metadata."""
    with open(f"{table}/_delta_log/{0:020}.json") as log:
        metadata = next(action for action in map(json.loads, log) if "metaData" in action)
    change(metadata["metaData"])
    with open(f"{table}/_delta_log/{1:020}.json", "w") as log:
        print(json.dumps(metadata), file=log)


def map_columns(metadata: dict) -> None:
    schema = json.loads(metadata["schemaString"])
    for number, field in enumerate(schema["fields"], 1):
        field["metadata"] = {"delta.columnMapping.id": number, "delta.columnMapping.physicalName": f"col-{number}"}
    metadata.update(schemaString=json.dumps(schema), configuration={"delta.columnMapping.mode": "name"})


deltalake.write_deltalake("replaced-fields", nested("old"))
commit("replaced-fields", lambda metadata: metadata.update(schemaString=metadata["schemaString"].replace("old", "new")))
deltalake.write_deltalake("mapping-without-protocol", pyarrow.table(ROWS))
commit("mapping-without-protocol", map_columns)
deltalake.write_deltalake("days", pyarrow.table({**ROWS, "dt": [1, 1, 2]}), partition_by="dt")
print(deltalake.DeltaTable(os.path.abspath("replaced-fields")).to_pyarrow_table().to_pylist())
