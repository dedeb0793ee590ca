// The commands on a whole course.
#include <algorithm>

#include "tools/cli/commands.h"
#include "tools/course/term/keeper.h"
#include "tools/course/term/pages.h"
#include "tools/engine/base/kit.h"
#include "tools/formats/output.h"

namespace parlor {
namespace {

// A built-in course has no place for downloads, so it gets a folder of the same name here.
fs::path courseFolder(const std::string& path) {
  const fs::path found = findCourse(path.empty() ? "." : path);
  if (found.empty())
    throw UsageError(
        cat(shownPath(userPath(path)),
            " has no course.yaml. `parlor new DIR --course` writes a course to start from."));
  if (found != kitPath("tests") / path) return found;
  const fs::path folder = userPath(path);
  writeFile(folder / "course.yaml", cat("format: 1\nextends: ", path, '\n'));
  fs::create_directories(folder / "downloads");
  say(cat("Wrote ", path, "/course.yaml. Put each download in ", path,
          "/downloads/, under the name of its assignment."));
  return folder;
}

bool hasError(const Column& column) {
  return std::ranges::count(column.cells, Cell::State::kError, &Cell::state) > 0;
}

}  // namespace

int courseCommand(const Arguments& arguments) {
  const fs::path folder = courseFolder(arguments.path);
  const auto grade = [&](const Assignment& assignment, const AssignedWork& work,
                         const PublishOptions& options) {
    say(cat("Grading ", assignment.name, " from ", shownPath(work.download)));
    gradeForCourse({.exercise = assignment.exercise,
                    .path = work.download,
                    .out = work.grades,
                    .jobs = arguments.jobs,
                    .wholeClass = true,
                    .noSandbox = arguments.noSandbox,
                    .atDeadline = assignment.atDeadline},
                   options);
  };
  TermKeeper keeper(folder,
                    {.neverLower = arguments.neverLower,
                     .isRightDownload = arguments.rightDownload,
                     .jobs = arguments.jobs,
                     .tell = say},
                    grade);
  int status = 0;
  if (const std::optional<std::string> summary = keeper.summaryIfCurrent()) {
    say("Nothing is new.\n\n" + *summary);
  } else {
    const Term term = keeper.update();
    say('\n' + termSummary(term));
    status = std::ranges::any_of(term.columns, hasError) ? 1 : 0;
  }
  say(cat("\nThe grades are in ", shownPath(folder / "grades/gradebook.csv"),
          ", the term's page in ", shownPath(folder / "grades/index.html"), '.'));
  return status;
}

void refreshTermAround(const fs::path& gradesOfOne, const Arguments& arguments) {
  const std::optional<Course> course = courseAround(gradesOfOne);
  if (!course) return;
  TermKeeper keeper(course->folder, {.jobs = arguments.jobs, .tell = say});
  if (!keeper.summaryIfCurrent()) keeper.update();
}

int exportTerm(const fs::path& course, const Arguments& arguments) {
  if (!(arguments.moodleFeedback + arguments.canvasFeedback + arguments.similarity +
        arguments.gradescopeResults)
           .empty())
    throw UsageError(
        "A term has only a --gradebook. For the rest, name one assignment's folder, grades/NAME.");
  TermKeeper keeper(course, {.jobs = arguments.jobs, .tell = say});
  const Term term = keeper.update();
  const fs::path filled = placeForFilledCopy(arguments, keeper.folder(), "filled_gradebook");
  const FilledGradebook done =
      fillGradebook(columnsToExport(term, arguments.column), userPath(arguments.gradebook), filled);
  const std::string open = describeOpenCells(term);
  say(done.text + open);
  return done.isComplete && open.empty() ? 0 : kLeftOpen;
}

}  // namespace parlor
