format: 1
deadline: 9.3.2026 23:59
time_zone: Europe/Berlin
late: {grace_minutes: 15, percent_per_day: 10, most_percent: 50}
require: [sign_off]
void:
  - {task: winner, test: EqualScoresDraw}
