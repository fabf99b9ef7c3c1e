# The textbook job's reducer: joins field number "column" of each key's lines.
BEGIN { FS = "\t" }
NR > 1 && $1 == key { printf ",%s", $column; next }
{ printf "%s%s\t%s", (NR > 1 ? "\n" : ""), $1, $column; key = $1 }
END { if (NR > 0) print "" }
