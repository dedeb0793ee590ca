#include "tools/course/report/report.h"

#include <algorithm>

#include "tools/course/report/feedback_text.h"
#include "tools/course/report/html.h"
#include "tools/course/report/looks.h"
#include "tools/course/report/overview.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

constexpr size_t kMostStudentsListed = 30;
constexpr size_t kMostLooksListed = 10;

std::string shownScore(const Result& result) {
  return result.status == Status::kError ? "" : formatNumber(result.score);
}

// The name comes last, so that no width of a script or a name can break the columns.
std::string summaryRow(const std::string& score, const std::string& grade, std::string_view status,
                       const std::string& student) {
  const auto gap = [](std::string_view text, size_t width) {
    return std::string(width - std::min(width, text.size()), ' ');
  };
  return cat(gap(score, 7), score, "  ", grade, gap(grade, 5), "  ", status, gap(status, 10), "  ",
             student, "\n");
}

std::string looksText(const std::vector<Result>& all) {
  std::vector<const Result*> results;
  std::set<const Result*> listed;
  for (const LookGroup& group : groupLooks(all)) {
    for (const LookGroup::Entry& entry : group.entries) {
      if (listed.insert(entry.result).second) results.push_back(entry.result);
    }
  }
  if (results.empty()) return "";
  std::string text = "\nTo look at:\n";
  for (size_t i = 0; i < std::min(results.size(), kMostLooksListed); ++i) {
    const std::string reasons = join(splitWords(join(reasonsToLook(*results[i]), "; ")), " ");
    text += cat("  ", displayName(results[i]->who), ": ", excerpt(reasons, 200), "\n");
  }
  if (results.size() <= kMostLooksListed) return text;
  return cat(text, "  and ", results.size() - kMostLooksListed, " more, listed in index.html\n");
}

// A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text.
std::string textCell(const std::string& text) {
  std::string cell = replaceAll(printable(text), "\n", " ");
  if (cell.find_first_of("=+-@\t") == 0) cell.insert(0, "'");
  return csvCell(cell, ",;\t");
}

// No two are alike, so that a reader may go by heading.
Strings headings(const Rubric& rubric) {
  const Strings fixed = {"student", "score", "max_score", "grade", "status"};
  Strings all = fixed;
  for (const Task& task : rubric.tasks) {
    std::string heading = task.id;
    if (contains(fixed, lowerCase(heading))) {
      do {
        heading.insert(0, "task_");
      } while (rubric.findTask(heading) != nullptr);
    }
    all.push_back(heading);
  }
  return all;
}

std::string gradesCsv(const Rubric& rubric, const std::vector<Result>& results) {
  std::string csv = join(headings(rubric), ",") + '\n';
  for (const Result& result : results) {
    csv += cat(textCell(result.who.student), ",", shownScore(result), ",", rubric.maxScore(), ",",
               textCell(result.grade), ",", statusName(result.status));
    for (const Task& task : rubric.tasks) {
      csv += ',';
      for (const TaskResult& scored : result.tasks) {
        const bool known = result.status != Status::kError && isMarked(scored);
        if (known && scored.id == task.id) csv += formatNumber(scored.score);
      }
    }
    csv += '\n';
  }
  return csv;
}

}  // namespace

std::string feedbackText(const Exercise& exercise, const Result& result) {
  return asText(feedbackFor(exercise, result));
}

std::string classSummary(const Rubric& rubric, const std::vector<Result>& results) {
  if (results.empty()) return "No students.\n";
  std::string text;
  if (results.size() <= kMostStudentsListed) {
    text = summaryRow("Score", "Grade", "Status", "Student");
    for (const Result& it : results) {
      text += summaryRow(shownScore(it), printable(it.grade), statusName(it.status),
                         displayName(it.who) + (it.isGroup ? ", a group" : ""));
    }
    text += '\n';
  }
  const Overview overview = overviewOf(rubric, results);
  text += cat(counted(overview.students, "student"), ": ", overview.statuses, ".\n");
  if (!overview.scores.empty()) {
    text += cat("Of ", overview.maxScore, " points",
                overview.leftOut.empty() ? "" : ", without " + join(overview.leftOut, " and "),
                ": median ", overview.median(), ", mean ", overview.mean(), ", from ",
                overview.scores.front(), " to ", overview.scores.back(), ".\n",
                overview.letters.empty() ? "" : cat("Grades: ", overview.letters, ".\n"));
  }
  if (const std::string unmarked = describeUnmarked(results); !unmarked.empty())
    text += unmarked + " `parlor mark` writes a page for that.\n";
  return text + looksText(results);
}

void writeStudentReports(const Exercise& exercise, const Result& result, const fs::path& out) {
  const fs::path folder = out / "students" / result.who.student;
  const Feedback feedback = feedbackFor(exercise, result);
  replaceFile(folder / "results.json", toJson(result));
  replaceFile(folder / "feedback.txt", asText(feedback));
  replaceFile(folder / "feedback.html", asHtml(feedback));
}

void writeClassReports(const Exercise& exercise, const std::vector<Result>& results,
                       const fs::path& out) {
  replaceFile(out / "grades.csv", gradesCsv(exercise.rubric, results));
  replaceFile(out / "index.html",
              classHtml(exercise.rubric, results, fs::exists(out / "similarity.html")));
}

}  // namespace parlor
