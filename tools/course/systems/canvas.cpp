// The downloads and the gradebook of Canvas.
#include <algorithm>

#include "tools/course/systems/reading.h"
#include "tools/course/systems/systems.h"

namespace parlor {
namespace {

// NAME[_LATE]_USER_ATTACHMENT_FILE, NAME[_LATE]_USER_text.html or [LATE_]anon_ID_ATTACHMENT_FILE.
std::optional<Label> canvasLabel(const Listed& listed) {
  const Strings parts = split(listed.name, '_');
  if (listed.folder || parts.size() < 3) return {};
  const size_t anon = parts[0] == "LATE" ? 1 : 0;
  const bool anonymous = parts[anon] == "anon";
  for (size_t id = anonymous ? anon + 1 : 1; id + 1 < parts.size(); ++id) {
    if (!anonymous && !isDigits(parts[id])) continue;
    const bool typed =
        id + 2 == parts.size() && (parts.back() == "text.html" || parts.back() == "link.html");
    if (!typed && (id + 2 >= parts.size() || !isDigits(parts[id + 1]))) continue;
    // "team_3_48213_9917742_nim.cpp": the 3 belongs to the name, since ids are not that short.
    const bool idFollows = id + 3 < parts.size()
                               ? isDigits(parts[id + 2]) && parts[id + 2].size() > 4
                               : parts.back() == "text.html" || parts.back() == "link.html";
    if (!anonymous && !typed && parts[id].size() < 3 && parts[id + 1].size() >= 3 && idFollows)
      continue;
    const bool late = anonymous ? anon == 1 : id > 1 && lowerCase(parts[id - 1]) == "late";
    return Label{.who = {.student = parts[id],
                         .name = anonymous ? "" : joinRange(parts, 0, id - late, "_"),
                         .markedLate = late,
                         .uploadName = typed || anonymous ? "" : listed.name},
                 .file = joinRange(parts, id + (typed ? 1 : 2), parts.size(), "_")};
  }
  return {};
}

// "Lab 3 (771204)" gives "Lab 3". A total, which has no id, gives "".
std::string canvasTitle(const std::string& heading) {
  const size_t open = heading.rfind('(');
  if (open == std::string::npos || !heading.ends_with(')')) return "";
  const bool hasId = parseInteger(heading.substr(open + 1, heading.size() - open - 2)).has_value();
  return hasId ? trim(heading.substr(0, open)) : "";
}

bool readCanvas(Gradebook& book, const std::string& /*named*/) {
  const Table& table = book.table;
  if (!table.findColumn({"Student", "LastName"}) || !table.findColumn({"ID"}) ||
      !table.findColumn({"Section"}))
    return false;
  Row maxima;
  for (const Row& row : table.rows()) {
    const std::string name = cellOf(table, row, {"Student", "FirstName", "LastName"});
    const std::string id = cellOf(table, row, {"ID"});
    const Strings ids = cellsOf(table, row, {"SIS User ID", "SIS Login ID", "Integration ID"});
    if (id.empty() && columnKey(name) == columnKey("Points Possible")) {
      maxima = row;
    } else if (!(name + id).empty() && nameKey(name) != nameKey("Test Student")) {
      book.students.push_back({row, {.ids = ids, .name = name, .ownId = id}});
    }
  }
  const Strings& headings = table.header().cells;
  const bool hasIds = std::any_of(headings.begin(), headings.end(),
                                  [](const std::string& it) { return !canvasTitle(it).empty(); });
  const size_t first = hasIds ? 0 : table.findColumn({"Section"}).value_or(0) + 1;
  for (size_t i = first; i < headings.size(); ++i) {
    const std::string title = hasIds ? canvasTitle(headings[i]) : headings[i];
    if (title.empty() || contains(lowerCase(maxima[i]), "read only")) continue;
    book.columns.push_back({i, title, maxima[i]});
  }
  return true;
}

}  // namespace

SystemTraits canvas() {
  return {.system = System::kCanvas,
          .name = "canvas",
          .title = "Canvas",
          .internalIds = true,
          .squashesNames = true,
          .marksLateWork = true,
          .namesOneMember = true,
          .readLabel = canvasLabel,
          // Its names are the least telling: "ada_2026_03_final.zip" would do for one.
          .leastShare = 0.5,
          .readGradebook = readCanvas};
}

}  // namespace parlor
