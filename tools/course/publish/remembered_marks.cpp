#include "tools/course/publish/remembered_marks.h"

#include "tools/engine/base/json.h"

namespace parlor {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Mark, who, place, id, at, marker, sheet, task,
                                                points, reason, file, line, upload, save,
                                                isCorrected)

namespace {

constexpr int kFormatOfMarks = 1;

fs::path marksFileOf(const GradeFolder& folder) { return folder.path() / ".parlor/marks.json"; }

using NewestRows = std::map<std::pair<std::string, std::string>, Mark>;  // By student and id.

NewestRows newestSavedRows(const Policy& policy) {
  NewestRows newest;
  for (const Mark& row : policy.marks) {
    if (row.save.empty() || !row.plainSheet.empty()) continue;
    Mark& held = newest.try_emplace({row.who, row.id}, row).first->second;
    if (std::pair(row.at, row.isCorrected) > std::pair(held.at, held.isCorrected)) held = row;
  }
  return newest;
}

std::vector<Mark> readRememberedMarks(const fs::path& file) {
  try {
    const Json json = Json::parse(readFile(file));
    if (json.at("format") == kFormatOfMarks) return json.at("rows");
    throw UsageError(shownPath(file) + " needs a newer Parlor.");
  } catch (const Json::exception& error) {
    throw UsageError(cat("Cannot read ", shownPath(file), " (", error.what(), "). Move it away."));
  }
}

}  // namespace

void addReplacedMarks(const GradeFolder& folder, const Rubric& rubric, Policy& policy) {
  if (!fs::exists(marksFileOf(folder))) return;
  const NewestRows inSheets = newestSavedRows(policy);
  Strings places;
  for (const Mark& row : readRememberedMarks(marksFileOf(folder))) {
    const auto now = inSheets.find({row.who, row.id});
    if (now == inSheets.end() || now->second.at >= row.at || contains(policy.saves, row.save))
      continue;
    const Task* const task = rubric.findTask(row.task);
    if (task != nullptr && row.points > task->points) continue;  // The rubric has changed.
    policy.marks.push_back(row);
    places.push_back(fs::path(now->second.place).filename());
  }
  if (places.empty()) return;
  policy.notes.push_back(cat("A sheet that has been replaced had something newer for ",
                             someOf(places),
                             ", and that still counts. Change it on a marking page."));
}

void rememberMarks(const GradeFolder& folder, const Policy& policy) {
  Json rows = Json::array();
  for (const auto& [key, row] : newestSavedRows(policy)) rows.push_back(row);
  if (rows.empty() && !fs::exists(marksFileOf(folder))) return;
  const Json json = {{"format", kFormatOfMarks}, {"rows", rows}};
  replaceFile(marksFileOf(folder), json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace parlor
