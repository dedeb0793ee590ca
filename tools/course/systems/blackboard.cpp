// The downloads and the gradebook of Blackboard.
#include <algorithm>

#include "tools/course/systems/reading.h"
#include "tools/course/systems/systems.h"

namespace parlor {
namespace {

// ASSIGNMENT_USER_attempt_STAMP_FILE or ASSIGNMENT_USER_attempt_STAMP.txt. Both of the first two
// may hold "_", so `student` is the two together until the receipts have been read.
std::optional<Label> blackboardLabel(const Listed& listed) {
  constexpr std::string_view kMark = "_attempt_";
  constexpr size_t kStampLength = 19;
  const std::string& name = listed.name;
  for (size_t at = 0; (at = name.find(kMark, at + 1)) != std::string::npos;) {
    const std::string stamp = name.substr(at + kMark.size(), kStampLength);
    const Strings numbers = split(stamp, '-');
    if (stamp.size() < kStampLength || numbers.size() != 6 ||
        !std::all_of(numbers.begin(), numbers.end(), isDigits))
      continue;
    const std::string rest = name.substr(at + kMark.size() + kStampLength);
    const std::string time = cat(joinRange(numbers, 0, 3, "-"), 'T', joinRange(numbers, 3, 6, ":"));
    return Label{.who = {.student = name.substr(0, at), .submittedAt = time},
                 .file = rest.starts_with('_') ? rest.substr(1)
                         : rest.empty()        ? ""
                                               : "upload" + rest,
                 .attempt = stamp,
                 .receipt = rest == ".txt"};
  }
  return {};
}

// "Lab 3 [Total Pts: 20 Score] |482915"
bool readBlackboard(Gradebook& book, const std::string& /*named*/) {
  const Table& table = book.table;
  if (!table.findColumn({"Username"})) return false;
  for (const Row& row : table.rows()) {
    book.students.push_back({row,
                             {.ids = cellsOf(table, row, {"Username", "Student ID"}),
                              .name = cellOf(table, row, {"First Name", "Last Name"}),
                              .ownId = cellOf(table, row, {"Username"})}});
  }
  for (size_t i = 0; i < table.header().cells.size(); ++i) {
    const std::string& heading = table.header()[i];
    const size_t open = heading.rfind('[');
    if (open == std::string::npos || numberAfter(heading, "|").empty()) continue;
    const std::string title = trim(heading.substr(0, open));
    if (contains(Strings{"total", "weighted total", "overall grade"}, lowerCase(title))) continue;
    book.columns.push_back({i, title, numberAfter(heading.substr(0, heading.rfind(']')), "[")});
  }
  return !book.columns.empty();
}

}  // namespace

SystemTraits blackboard() {
  return {.system = System::kBlackboard,
          .name = "blackboard",
          .title = "Blackboard",
          .readLabel = blackboardLabel,
          .readGradebook = readBlackboard};
}

}  // namespace parlor
