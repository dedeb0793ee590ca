#include "tools/course/report/staff_page.h"

#include "tools/course/report/feedback.h"
#include "tools/course/report/looks.h"
#include "tools/course/report/page.h"

namespace parlor {
namespace {

Data linkTo(const std::vector<Result>& results, size_t index) {
  if (index >= results.size()) return Data(false);
  return record(
      {{"name", displayName(results[index].who)}, {"folder", inLink(results[index].who.student)}});
}

// The folders that GradeFolder::setAside() has made.
Strings earlierReports(const std::string& student, const fs::path& out) {
  Strings folders;
  for (std::string name = student; fs::exists(out / "earlier" / name);
       name = cat(student, '-', folders.size() + 1))
    folders.push_back(inLink(name));
  return folders;
}

Data printableList(const Strings& texts) {
  return section(listOf(texts, [](const std::string& it) { return Data(printable(it)); }));
}

}  // namespace

void writeStaffPage(const Exercise& exercise, const std::vector<Result>& results, size_t index,
                    const Files& upload, const fs::path& out) {
  thread_local Template page(templateFile("staff.html"));
  const Result& result = results[index];
  const bool scored = result.status != Status::kError;
  const Data data = record({{"title", printable(exercise.rubric.title)},
                            {"student", displayName(result.who)},
                            {"time", printable(result.who.submittedAt)},
                            {"group", printable(result.group)},
                            {"owner", printable(result.copiedFrom)},
                            {"score", scored ? formatNumber(result.score) : ""},
                            {"maxScore", result.maxScore},
                            {"grade", printable(result.grade)},
                            {"previous", linkTo(results, index - 1)},
                            {"next", linkTo(results, index + 1)},
                            {"total", printableList(scored ? stepsOfTotal(result) : Strings())},
                            {"flags", printableList(reasonsToLook(result))},
                            {"repairs", printableList(result.repairs)},
                            {"earlier", section(listOf(earlierReports(result.who.student, out)))},
                            {"work", workHtml(exercise, result, upload, {})}});
  replaceFile(out / "students" / result.who.student / "staff.html", renderPage(page, data, true));
}

}  // namespace parlor
