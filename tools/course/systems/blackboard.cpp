// The downloads and the gradebook of Blackboard.
#include <algorithm>

#include "tools/course/systems/reading.h"
#include "tools/course/systems/systems.h"

namespace parlor {
namespace {

// ASSIGNMENT_USER_attempt_STAMP_FILE or ASSIGNMENT_USER_attempt_STAMP.txt. Both of the first two
// may hold "_", so `student` is the two together until the receipts have been read. The word
// "attempt" is in the site's language.
std::optional<Label> blackboardLabel(const Listed& listed) {
  constexpr size_t kStampLength = 19;
  const std::string& name = listed.name;
  for (size_t end = 0; (end = name.find('_', end + 1)) != std::string::npos;) {
    const std::string stamp = name.substr(end + 1, kStampLength);
    const Strings numbers = split(stamp, '-');
    const size_t at = name.rfind('_', end - 1);
    if (stamp.size() < kStampLength || numbers.size() != 6 ||
        !std::ranges::all_of(numbers, isDigits) || at == 0 || at == std::string::npos)
      continue;
    const std::string rest = name.substr(end + 1 + kStampLength);
    // The download itself is gradebook_COURSE_ASSIGNMENT_STAMP.zip, and people stamp files too.
    const bool hasShape = name.find('_') < at && (rest == ".txt" || rest.starts_with('_')) &&
                          !name.starts_with("gradebook_");
    if (!hasShape && name.substr(at, end - at) != "_attempt") continue;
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

// The last word of "[Total Pts: 20 Percentage", if it is known to mean something else than points.
std::string displayOf(const std::string& brackets) {
  const std::string word = splitWords(brackets).back();
  for (const char* start :
       {"percent", "procent", "prozent", "pourcent", "porcent", "letter", "text", "complete"}) {
    if (lowerCase(word).starts_with(start)) return word;
  }
  return "";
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
    const std::string brackets = heading.substr(open, heading.rfind(']') - open);
    book.columns.push_back({i, title, numberAfter(brackets, "["), displayOf(brackets)});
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
