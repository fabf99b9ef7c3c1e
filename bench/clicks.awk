# The textbook job's mapper for clicks: CSV to tabs, without the header.
BEGIN { FS = ","; OFS = "\t" }
$1 != "user" { print $1, $2, $3 }
