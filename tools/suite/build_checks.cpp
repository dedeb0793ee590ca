// `build_checks`: what a Makefile or CMakeLists.txt should do besides building.
#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/own_build.h"
#include "tools/engine/explain/explain.h"
#include "tools/suite/declared.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

// Returns the sources that it compiled.
Strings buildAgain(OwnBuild& own) {
  const BuildResult result = own.build();
  if (!result.program.empty()) return result.sources;
  throw Failure(
      result.limit.empty() ? explainBuildErrors(result.errors, submittedFiles()) : result.limit,
      std::string(kDoesNotCompile));
}

// A source, and the files of the work that it includes. What stands under an #if may not be used.
Strings partsOf(const std::string& source, const Files& files) {
  Strings parts = {source};
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t i = 0; i < parts.size(); ++i) {
    const std::string& code = files.at(parts[i]);
    for (const Include& include : includesOf(code)) {
      const std::string before = code.substr(0, include.offset);
      const size_t open = std::max(before.rfind("#ifdef") + 1, before.rfind("#if ") + 1);
      if (open > before.rfind("#endif") + 1) continue;
      Strings found;
      const std::string beside =
          (fs::path(parts[i]).parent_path() / include.name).lexically_normal();
      for (const auto& [name, text] : files) {
        if (('/' + name).ends_with('/' + include.name)) found.push_back(name);
      }
      if (files.contains(beside)) found = {beside};
      if (found.size() == 1 && !contains(parts, found[0])) parts.push_back(found[0]);
    }
  }
  return parts;
}

void expectRebuilds(OwnBuild& own, const std::string& program) {
  std::map<std::string, Strings> users;  // The sources that each file is part of.
  for (const std::string& source : buildAgain(own)) {
    for (const std::string& part : partsOf(source, own.files())) users[part].push_back(source);
  }
  fs::file_time_type built = own.timeOfProgram();
  const Strings twice = buildAgain(own);
  if (!twice.empty() || own.timeOfProgram() != built) {
    throw Failure(cat("We built ", program, " a second time, with nothing changed. It ",
                      twice.empty() ? "was linked" : "compiled " + join(twice, ", "),
                      " again.\nEach rule should make a file with the name of its target."));
  }
  for (const auto& [file, sources] : users) {
    fs::last_write_time(own.folder() / file, fs::file_time_type::clock::now());
    const Strings compiled = buildAgain(own);
    const std::string start = cat("We changed ", file, " and built ", program, " again. But ");
    for (const std::string& source : sources) {
      if (contains(compiled, source)) continue;
      throw Failure(cat(start, source, " was not compiled again.\nName ", file,
                        " after the colon of each rule that needs it."));
    }
    const fs::file_time_type before = std::exchange(built, own.timeOfProgram());
    if (built == before)
      throw Failure(
          cat(start,
              "it was not linked again.\nName each of its objects after the colon of its rule."));
  }
}

void expectCleans(OwnBuild& own) {
  buildAgain(own);
  const Outcome outcome = own.clean();
  Strings left;
  for (const auto& [name, bytes] : own.madeFiles()) left.push_back(name.substr(name.find('/') + 1));
  // It may well fail over a file of another target, which we have not built.
  if (!left.empty()) {
    throw Failure(cat("After `make clean`, these files are still there: ",
                      excerpt(join(left, ", "), 300), ".\n", shown("make said", outcome.errors)));
  }
  for (const auto& [name, text] : own.files()) {
    if ((isSource(name) || isHeader(name)) && !fs::exists(own.folder() / name))
      throw Failure(
          cat("`make clean` removed ", name, ". It must remove only what the build made."));
  }
}

}  // namespace

void registerBuildChecks(const Task& task) {
  for (const std::string& name : task.buildChecks) {
    registerTest(task.id, name, [&name] {
      session().test.result.visible = true;
      for (const auto& [program, entry] : currentRubric().programs) {
        OwnBuild own(session().compiler, requestOf(recipeFor(program)));
        if (name == "rebuilds") expectRebuilds(own, program);
        if (name == "cleans") expectCleans(own);
      }
    });
  }
}

}  // namespace parlor
