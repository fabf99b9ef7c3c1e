"""A table of features as pyarrow writes it by default, twenty rows to a user: wide.py ROWS OUTPUT."""
import sys

import numpy
import pyarrow
import pyarrow.parquet

rows, target = int(sys.argv[1]), sys.argv[2]
random = numpy.random.default_rng(1)
columns = {"user": [f"u{n}" for n in random.integers(rows // 20, size=rows)], "time": random.permutation(rows)}
columns.update({f"f{n}": random.random(rows) for n in range(1000)})
pyarrow.parquet.write_table(pyarrow.table(columns), target)
