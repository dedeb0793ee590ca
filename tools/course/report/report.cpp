#include "tools/course/report/report.h"

#include <algorithm>

#include "tools/course/report/feedback.h"
#include "tools/course/report/looks.h"
#include "tools/course/report/overview.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

constexpr size_t kMostStudentsListed = 30;
constexpr size_t kMostLooksListed = 10;

// The name comes last, so that no width of a script or a name can break the columns.
std::string summaryRow(const std::string& score, const std::string& grade, std::string_view status,
                       const std::string& student) {
  const auto gap = [](std::string_view text, size_t width) {
    return std::string(width - std::min(width, text.size()), ' ');
  };
  return cat(gap(score, 7), score, "  ", grade, gap(grade, 5), "  ", status, gap(status, 10), "  ",
             student, "\n");
}

// A reason that several students have is said once.
std::string looksText(const std::vector<Result>& all) {
  std::vector<LookGroup> alike;
  std::map<std::string, size_t> places;
  for (const LookGroup& group : groupLooks(all)) {
    for (const LookGroup::Entry& entry : group.entries) {
      const auto [place, isNew] = places.try_emplace(entry.reason, alike.size());
      if (isNew) alike.push_back({join(splitWords(entry.reason), " ")});
      alike[place->second].entries.push_back(entry);
    }
  }
  if (alike.empty()) return "";
  std::string text = "\nTo look at:\n";
  for (size_t i = 0; i < std::min(alike.size(), kMostLooksListed); ++i)
    text += cat("  ", studentsOf(alike[i], 3), ": ", excerpt(alike[i].title, 200), "\n");
  if (alike.size() <= kMostLooksListed) return text;
  return cat(text, "  and ", alike.size() - kMostLooksListed, " more, listed in index.html\n");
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
    csv += cat(csvCell(result.who.student), ",", shownScore(result), ",", rubric.maxScore(), ",",
               csvCell(shownGrade(result)), ",", statusName(result.status));
    for (const Task& task : rubric.tasks) {
      csv += ',';
      for (const TaskResult& scored : result.tasks) {
        const bool known = result.status != Status::kError && !result.isExcused && isMarked(scored);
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
      text += summaryRow(shownScore(it), shownGrade(it), statusName(it.status),
                         displayName(it.who) + (it.isGroup ? ", a group" : ""));
    }
    text += '\n';
  }
  const Overview overview = overviewOf(rubric, results);
  text += cat(counted(overview.students, "student"), ": ", overview.statuses, ".\n");
  if (!overview.scores.empty()) {
    text += cat("Of ", overview.maxScore, " points: median ", overview.median, ", mean ",
                overview.mean, ", from ", overview.scores.front(), " to ", overview.scores.back(),
                ".\n", overview.caveat.empty() ? "" : overview.caveat + "\n",
                overview.letters.empty() ? "" : cat("Grades: ", overview.letters, ".\n"));
  }
  return text + looksText(results) + describeOpenGrades(results, 5);
}

std::string describeOpenGrades(const std::vector<Result>& results, size_t mostNames) {
  const size_t count = std::ranges::count_if(results, [](auto& it) { return !it.open.empty(); });
  if (count == 0) return "";
  std::string text = cat("\nOpen, and so not exported: ", counted(count, "grade"), ".\n");
  for (const LookGroup& group : groupOpenGrades(results)) {
    const bool isOfAll = group.entries.size() == results.size() && results.size() > 5;
    text += cat("  ", isOfAll ? "Everyone" : studentsOf(group, mostNames), ":\n    ", group.title,
                '\n');
  }
  return text;
}

void writeStudentReports(const Exercise& exercise, const Result& result, const fs::path& out) {
  const fs::path folder = out / "students" / result.who.student;
  const Feedback feedback = feedbackFor(exercise, result);
  replaceFile(folder / "results.json", toJson(result));
  replaceFile(folder / "feedback.txt", asText(feedback));
  replaceFile(folder / "feedback.html", asHtml(feedback));
}

void writeClassReports(const Exercise& exercise, const std::vector<Result>& all,
                       const fs::path& out) {
  const std::vector<Result> results = withoutLeavers(all);
  replaceFile(out / "grades.csv", gradesCsv(exercise.rubric, results));
  replaceFile(out / "index.html", classHtml(exercise.rubric, results, out));
}

}  // namespace parlor
