#include "tools/course/report/staff_page.h"

#include "tools/course/report/feedback.h"
#include "tools/course/report/looks.h"
#include "tools/course/report/page.h"
#include "tools/course/report/total.h"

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

Strings commentsOnTheWhole(const Result& result) {
  Strings texts;
  for (const Finding& it : commentsOn(result)) {
    if (it.line == 0) texts.push_back(it.message);
  }
  return texts;
}

Data printableList(const Strings& texts) {
  return section(listOf(texts, [](const std::string& it) { return Data(printable(it)); }));
}

}  // namespace

void writeStaffPage(const Exercise& exercise, const std::vector<Result>& results, size_t index,
                    const Files& upload, const fs::path& out) {
  thread_local Template page(templateFile("staff.html"));
  static const std::string kScript = templateFile("staff.js");
  const Result& result = results[index];
  const Data data =
      record({{"title", printable(exercise.rubric.title)},
              {"student", displayName(result.who)},
              {"id", result.who.student},
              {"similarity", fs::exists(out / "similarity.html") ? inLink(result.who.student) : ""},
              {"section", printable(result.who.section)},
              {"script", kScript},
              {"comments", printableList(commentsOnTheWhole(result))},
              {"time", printable(result.who.submittedAt)},
              {"group", printable(result.group)},
              {"owner", printable(result.copiedFrom)},
              {"score", shownScore(result)},
              {"maxScore", result.maxScore},
              {"grade", shownGrade(result)},
              {"isOpen", !result.open.empty()},
              {"open", printableList(result.open)},
              {"previous", linkTo(results, index - 1)},
              {"next", linkTo(results, index + 1)},
              {"total", printableList(stepsOfTotal(result, CommentPoints::kSummed))},
              {"flags", printableList(reasonsToLook(result))},
              {"repairs", printableList(result.repairs)},
              {"earlier", section(listOf(earlierReports(result.who.student, out)))},
              {"work", workHtml(exercise, result, upload, {})}});
  replaceFile(out / "students" / result.who.student / "staff.html", renderPage(page, data, true));
}

}  // namespace parlor
