# Numbers each user's sessions. It reads user, seconds and page, ordered by user and time.
BEGIN { FS = OFS = "\t" }
# Joining "" makes the users compare as text, so that 7 and 007 stay apart.
$1 "" != user { user = $1 ""; session = 0 }
session == 0 || $2 - last > 30 * 60 { session++ }
{ last = $2; print $1, session, $3 }
