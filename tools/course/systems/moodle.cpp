// The downloads and the gradebook of Moodle.
#include <algorithm>

#include "tools/course/systems/reading.h"
#include "tools/course/systems/systems.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

// NAME[_ID]_assignsubmission_PLUGIN[_[FILE]].
std::optional<Label> moodleLabel(const Listed& listed) {
  const Strings parts = split(listed.name, '_');
  const size_t mark = std::ranges::find(parts, "assignsubmission") - parts.begin();
  if (mark == 0 || mark + 1 >= parts.size()) return {};
  const bool hasId = mark > 1 && isDigits(parts[mark - 1]);
  const std::string name = joinRange(parts, 0, mark - hasId, " ");
  return Label{.who = {.student = hasId ? parts[mark - 1] : name, .name = name},
               .file = joinRange(parts, mark + 2, parts.size(), "_")};
}

// Each row of a worksheet starts with the same word and a number.
bool looksLikeMoodle(const Table& table) {
  const std::vector<Row>& rows = table.rows();
  const auto word = [](const Row& row) { return row[0].substr(0, row[0].find_first_of(kDigits)); };
  return !rows.empty() && std::ranges::all_of(rows, [&](const Row& row) {
    return !participantNumber(row[0]).empty() && word(row) == word(rows[0]);
  });
}

// A worksheet in any language is understood, if the user names the grade's column.
// The whole course's grades, with headings such as "Assignment: Lab 1 (Real)". It gives no maxima.
bool readMoodleExport(Gradebook& book) {
  constexpr std::string_view kPoints = " (Real)";
  const Table& table = book.table;
  const Strings& headings = table.header().cells;
  if (!table.findColumn({"Email address", "ID number"})) return false;
  for (size_t i = 0; i < headings.size(); ++i) {
    if (!headings[i].ends_with(kPoints)) continue;
    const std::string title = headings[i].substr(0, headings[i].size() - kPoints.size());
    book.columns.push_back({i, contains(title, ": ") ? title.substr(title.find(": ") + 2) : title});
  }
  if (book.columns.empty()) return false;
  for (const Row& row : table.rows()) {
    const std::string name = join(cellsOf(table, row, {"First name", "Last name", "Surname"}), " ");
    book.students.push_back(
        {row,
         {.ids = cellsOf(table, row, {"Email address", "ID number", "Username"}), .name = name}});
  }
  return true;
}

bool readMoodle(Gradebook& book, const std::string& named) {
  if (readMoodleExport(book)) return true;
  const Table& table = book.table;
  const std::optional<size_t> english = table.findColumn({"Identifier"});
  if (!english && !looksLikeMoodle(table)) return false;
  const std::optional<size_t> grade = table.findColumn({"Grade", named.empty() ? "Grade" : named});
  if (!grade) {
    table.fail(table.header(),
               "this looks like a Moodle worksheet, but has no column \"Grade\". Name the grade's "
               "column with --column.");
  }
  if (!table.rows().empty() && !cellOf(table, table.rows()[0], {"Scale"}).empty()) {
    throw UsageError("This Moodle assignment is graded on a scale. Set its grade type to Point.");
  }
  const size_t identifier = english.value_or(0);
  const std::optional<size_t> maximum = english ? table.findColumn({"Maximum grade"}) : *grade + 1;
  Gradebook::Column column = {*grade, table.header()[grade]};
  for (const Row& row : table.rows()) {
    const std::string id = participantNumber(row[identifier]);
    if (id.empty()) continue;
    const std::string name = english ? cellOf(table, row, {"Full name"}) : row[1];
    // Under blind marking a download calls everyone "Participant".
    book.students.push_back(
        {row,
         {.ids = cellsOf(table, row, {"Email address", "ID number", "Username"}),
          .name = name,
          .group = cellOf(table, row, {"Group", "Gruppe", "Groupe", "Grupo"}),
          .ownId = id,
          .otherName = replaceAll(row[identifier], id, "")}});
    if (column.maximum.empty()) column.maximum = row[maximum];
  }
  book.columns.push_back(column);
  return true;
}

}  // namespace

std::string participantNumber(const std::string& cell) {
  const size_t start = cell.find_first_of(kDigits);
  if (start == 0 || start == std::string::npos) return "";
  return parseInteger(cell.substr(start)) ? cell.substr(start) : "";
}

// A roster's ids may look like "s101" too, but it lacks the two headings "Last modified (...)".
bool isMoodleWorksheet(const Table& table) {
  const auto isQualified = [](const std::string& heading) { return heading.ends_with(')'); };
  return looksLikeMoodle(table) && std::ranges::count_if(table.header().cells, isQualified) >= 2;
}

SystemTraits moodle() {
  return {.system = System::kMoodle,
          .name = "moodle",
          .title = "Moodle",
          .internalIds = true,
          .numbersUploads = true,
          .teamsShareIds = true,
          .capsGrades = true,
          .readLabel = moodleLabel,
          .readGradebook = readMoodle};
}

}  // namespace parlor
