# Numbers each user's sessions. It reads user, time and page, ordered by user and time.
BEGIN { FS = OFS = "\t" }

# Reads seconds since 1970, or a time such as 2024-03-01T10:16:30+01:00. Any other stops the job.
function seconds(time,    part, zone, year, month, days) {
  if (time ~ /^-?[0-9]+(\.[0-9]+)?$/) return time + 0
  if (time !~ /^[0-9]+-[0-9][0-9]-[0-9][0-9][T ][0-9][0-9]:[0-9][0-9]:[0-9.]+(Z|[-+][0-9][0-9]:[0-9][0-9])?$/) {
    print "not a time: " time > "/dev/stderr"
    exit 1
  }
  split(time, part, /[-+T :Z]/)
  zone = (time ~ /\+/ ? 1 : -1) * (60 * part[7] + part[8])
  # In years that start in March, a leap day comes last.
  year = part[1] - (part[2] < 3)
  month = (part[2] + 9) % 12
  days = 365 * year + int(year / 4) - int(year / 100) + int(year / 400) + int((153 * month + 2) / 5) + part[3] - 719469
  return 60 * (60 * (24 * days + part[4]) + part[5] - zone) + part[6]
}

# Joining "" makes the users compare as text, so that 7 and 007 stay apart.
$1 "" != user { user = $1 ""; session = 0 }
{ now = seconds($2) }
session == 0 || now - last > 30 * 60 { session++ }
{ last = now; print $1, session, $3 }
