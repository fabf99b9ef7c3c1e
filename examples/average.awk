# Adds the mean of column 3 in each row and the one before it. Joining "" makes the keys compare as text, so that 7 and 007 stay apart.
BEGIN { FS = OFS = "\t" }
$1 "" != key { key = $1 ""; before = $3 }
{ print $0, ($3 + before) / 2; before = $3 }
