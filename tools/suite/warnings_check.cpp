// `source: {warnings: N}`.
#include <algorithm>
#include <set>

#include "tools/engine/explain/explain.h"
#include "tools/engine/explain/places.h"
#include "tools/engine/model/submission.h"
#include "tools/suite/declared.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

// What the compiler says of each expected file, under the course's own flags.
std::string compileExpectedFiles(const Files& files) {
  Compiler& compiler = session().compiler;
  compiler.setSources(files, {});
  Strings names = currentRubric().expectedFiles;
  for (const auto& [program, entry] : currentRubric().programs) names.push_back(entry);
  for (const auto& [key, build] : session().builds) {
    if (build.request.trusted.empty()) append(names, build.program.sources);
  }
  // A header is reached through a source if there is any: alone, it need not compile.
  const bool headersOnly = std::ranges::none_of(currentRubric().expectedFiles, isSource);
  std::string printed;
  for (const std::string& name : std::set(names.begin(), names.end())) {
    const std::string file = findSource(files, name);
    if (file.empty() || frameworkUsedBy(files.at(file)) != nullptr) continue;
    if (!isSource(file) && !(headersOnly && isHeader(file))) continue;
    const Object& object =
        isSource(file)
            ? compiler.compile(file, Instrument::kAsTheCourse)
            : compiler.compile(Compiler::Text{"header.cpp", cat("#include \"", file, "\"\n")},
                               Instrument::kAsTheCourse);
    if (object.failed())
      throw Failure(
          object.limit.empty() ? explainBuildErrors(object.messages, files) : object.limit,
          std::string(kDoesNotCompile));
    printed += object.messages;
  }
  return printed;
}

void expectFewWarnings(int most) {
  const Files files = requestOf({}).files;
  std::set<std::string> warnings;
  for (const std::string& line : splitLines(compileExpectedFiles(files))) {
    constexpr std::string_view kMark = ": warning: ";
    const Place place = contains(line, kMark) ? placeIn(line, files) : Place();
    if (place.line == 0) continue;
    const bool isGiven = starterFiles().contains(place.file) &&
                         starterFiles().at(place.file) == files.at(place.file);
    const bool isTheirs = !isGiven || contains(currentRubric().expectedFiles, place.file);
    const std::string text = line.substr(line.find(kMark) + kMark.size());
    if (isTheirs &&
        warnings.insert(cat(place.file, ':', place.line, ':', place.column, text)).second) {
      addFinding(place.file, static_cast<int>(place.line), text);
    }
  }
  if (std::ssize(warnings) <= most) return session().test.result.findings.clear();
  throw Failure(cat("The compiler gives ", counted(warnings.size(), "warning"),
                    ". For all the points, it may give ", most == 0 ? "none" : cat(most), '.'));
}

}  // namespace

void registerWarningsCheck(const Task& task) {
  if (!task.mostWarnings) return;
  registerTest(task.id, "warnings", [&task] {
    session().test.result.visible = true;
    expectFewWarnings(*task.mostWarnings);
  });
}

}  // namespace parlor
