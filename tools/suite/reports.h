// What a course's own script or test program says of its tests. Safe on any bytes.
#pragma once

#include <optional>

#include "tools/engine/base/text.h"

namespace parlor {

struct Reported {
  std::string name;  // No two have the same: a namesake gets " #2".
  double share = 0;  // 1 is a pass.
  double weight = 1;
  bool isSkipped = false;
  std::string message;
  bool isForStaff = false;       // The report asks for the message to be hidden.
  std::optional<double> points;  // In place of `share`, where the report gives no maximum.
  size_t offset = 0;             // Of its line, in TAP.
};

std::vector<Reported> readTap(std::string_view text);
bool hasTapPlan(std::string_view text);  // A line such as "1..4".

// JUnit XML, Gradescope's results.json or TAP, whichever it is. Nothing if it is damaged.
std::optional<std::vector<Reported>> readReport(const std::string& text);

Strings namesIn(const std::vector<Reported>& tests);

// The test that is expected at this index, or null. A name may hold a result or a time, so a test
// of another name in the same place will do.
const Reported* findReported(const std::vector<Reported>& tests, const Strings& expected,
                             size_t index);

// Whether a filter takes this name. It is patterns with ":" between them; those after a "-" that
// starts one leave out.
bool isChosen(const std::string& name, const std::string& filter);

}  // namespace parlor
