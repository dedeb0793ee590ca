// The keys that policy.yaml and course.yaml share.
#pragma once

#include "tools/course/policy/policy.h"
#include "tools/formats/yaml.h"

namespace parlor {

Calendar readCalendar(const Yaml& top);

// A time with an offset gives its zone to a calendar that has none.
long long readTime(const Yaml& value, Calendar& calendar);

// `rule` with the changes that `late` makes. Only a course has a bank of late days.
LateRule readLateRule(const Yaml& late, LateRule rule, bool mayHaveBank);

// Adds `require` and `void`.
void readTaskSettings(const Yaml& settings, const Rubric& rubric, Policy& policy);

}  // namespace parlor
