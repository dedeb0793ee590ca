// The downloads and the gradebook of Canvas.
#include <algorithm>

#include "tools/course/systems/reading.h"
#include "tools/course/systems/systems.h"
#include "tools/formats/archive.h"

namespace parlor {
namespace {

// NAME[_LATE]_USER_ATTACHMENT_FILE, NAME[_LATE]_USER_text.html or [LATE_]anon_ID_ATTACHMENT_FILE.
std::optional<Label> canvasLabel(const Listed& listed) {
  const Strings parts = split(listed.name, '_');
  if (listed.folder || parts.size() < 3) return {};
  const size_t anon = parts[0] == "LATE" ? 1 : 0;
  const bool anonymous = parts[anon] == "anon";
  const bool endsTyped = parts.back() == "text.html" || parts.back() == "link.html";
  for (size_t id = anonymous ? anon + 1 : 1; id + 1 < parts.size(); ++id) {
    if (!anonymous && !isDigits(parts[id])) continue;
    const bool typed = id + 2 == parts.size() && endsTyped;
    if (!typed && (id + 2 >= parts.size() || !isDigits(parts[id + 1]))) continue;
    // "team_3_48213_9917742_nim.cpp": the 3 belongs to the name, since ids are not that short.
    const bool idFollows =
        id + 3 < parts.size() ? isDigits(parts[id + 2]) && parts[id + 2].size() > 4 : endsTyped;
    if (!anonymous && !typed && parts[id].size() < 3 && parts[id + 1].size() >= 3 && idFollows)
      continue;
    const bool late = anonymous ? anon == 1 : id > 1 && lowerCase(parts[id - 1]) == "late";
    const auto isId = [](const std::string& it, size_t least) {
      return it.size() >= least && it[0] != '0';
    };
    const bool hasIds = anonymous || (isId(parts[id], 2) && (typed || isId(parts[id + 1], 3)));
    // "cs_101_2026_lab1.zip" is rather a class.
    const bool isDated =
        isArchiveName(listed.name) && parts[id + 1].size() == 4 && parts[id + 1].starts_with("20");
    return Label{.who = {.student = parts[id],
                         .name = anonymous ? "" : joinRange(parts, 0, id - late, "_"),
                         .markedLate = late,
                         .uploadName = typed ? "" : listed.name},
                 .file = joinRange(parts, id + (typed ? 1 : 2), parts.size(), "_"),
                 .isVague = !hasIds || isDated};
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
  const bool hasIds =
      std::ranges::any_of(headings, [](const std::string& it) { return !canvasTitle(it).empty(); });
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
