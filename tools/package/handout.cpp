#include "tools/package/handout.h"

#include <algorithm>

#include "tools/engine/base/system.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/program.h"
#include "tools/engine/model/submission.h"
#include "tools/formats/archive.h"
#include "tools/formats/output.h"
#include "tools/formats/template.h"
#include "tools/package/handout_leaks.h"
#include "tools/package/libclang_version.h"
#include "tools/package/manifest.h"
#include "tools/package/packages.h"

namespace parlor {
namespace {

struct Handout {
  Files files;
  Strings executables;

  void add(const fs::path& folder, const Files& more) {
    for (const auto& [name, contents] : more) files[folder / name] = contents;
  }

  void addProgram(const std::string& name, const std::string& contents) {
    files[name] = contents;
    executables.push_back(name);
  }
};

Data fieldsOf(const Rubric& rubric) {
  return record({{"name", rubric.name},
                 {"title", rubric.title},
                 {"files", join(rubric.expectedFiles, ", ")},
                 {"libclang", cat(kLibclangVersion)}});
}

std::string fill(const std::string& text, const Data& fields) {
  Template page(text);
  page.set_custom_escape([](const std::string& value) { return value; });  // None is HTML.
  return render(page, fields);
}

std::string fillTemplate(const std::string& name, const Data& fields) {
  return fill(readFile(kitPath("tools/package/handout_templates") / name), fields);
}

Files studentsPages(const Exercise& exercise) {
  Files pages = readFolder(exercise.folder / "docs");
  std::erase_if(pages, [](const auto& page) { return isInstructorsNote(page.first); });
  return pages;
}

std::string inQuotes(Strings words) {
  for (std::string& word : words)
    word = cat('"', replaceAll(replaceAll(word, "\\", "\\\\"), "\"", "\\\""), '"');
  return join(words, ", ");
}

// A target for each program, or else one library. The first has the exercise's name.
std::string buildFileFor(const Exercise& exercise) {
  const Rubric& rubric = exercise.rubric;
  auto programs = rubric.programs;
  if (programs.empty()) programs.emplace_back();
  const Files solution = exercise.solution();
  const auto target = [&](const std::pair<std::string, std::string>& program) {
    Strings others;  // Sources that start another program.
    for (const auto& [name, text] : solution) {
      const bool startsOne = definesMain(text) || frameworkUsedBy(text) != nullptr;
      if (isSource(name) && startsOne && name != findSource(solution, program.second))
        others.push_back(name);
    }
    const std::string suffix = program == programs[0] ? "" : '_' + program.first;
    return record({{"target", rubric.name + suffix},
                   {"others", Data(inQuotes(others))},
                   {"c", Data(inQuotes(rubric.compiler.c))},
                   {"cpp", Data(inQuotes(rubric.compiler.cpp))},
                   {"link", Data(inQuotes(rubric.compiler.link))}});
  };
  return fillTemplate("starter.BUILD",
                      record({{"name", rubric.name},
                              {"rule", rubric.programs.empty() ? "library" : "game"},
                              {"targets", listOf(programs, target)}}));
}

void addBazelWorkspace(const Exercise& exercise, Handout& handout) {
  for (const char* name :
       {".bazelrc", ".bazelversion", "WORKSPACE", "tools/bazel", "tools/student.packages",
        "tools/rules/BUILD", "tools/rules/repositories.bzl", "tools/rules/sanitizer_options.c",
        "tools/rules/student.bzl"}) {
    handout.files[name] = readFile(kitPath(name));
  }
  handout.executables.emplace_back("tools/bazel");
  handout.files["tools/student.packages"] += packagesFor(visiblePart(exercise).rubric);
  handout.files["BUILD"] = fillTemplate("top.BUILD", fieldsOf(exercise.rubric));
  // A course's own BUILD file knows nothing of check, and grading never reads it.
  std::string& build = handout.files[cat("starter/", exercise.rubric.name, "/BUILD")];
  if (!contains(build, "student_tools(")) build = buildFileFor(exercise);
}

// exercise() makes a checker for an exercise that has a referee. All others share one.
struct Checker {
  fs::path program = kitPath("tools/student/checker");
  fs::path source = kitPath("tools/student/checker_source.tar.gz");
};

Checker checkerFor(const Exercise& exercise) {
  if (exercise.referee.empty()) return {};
  return {exercise.folder / ".checker/checker", exercise.folder / ".checker/source.tar.gz"};
}

// All that the checker is made of and that is particular to this exercise.
Files ownSourceOf(const Checker& checker) {
  Files own = readArchive(checker.source);
  for (const auto& [name, text] : readArchive(Checker().source)) {
    if (own.contains(name) && own.at(name) == text) own.erase(name);
  }
  return own;
}

void addCommands(const Exercise& exercise, Handout& handout) {
  const Data fields = fieldsOf(exercise.rubric);
  const Checker checker = checkerFor(exercise);
  for (const char* command : {"check", "hint", "play", "submit"})
    handout.addProgram(command, fillTemplate("command.sh", fields));
  handout.addProgram(".parlor/run.sh", fillTemplate("run.sh", fields));
  handout.addProgram(".parlor/checker", readFile(checker.program));
  handout.files[".parlor/source.tar.gz"] = readFile(checker.source);
  handout.files[".parlor/manifest"] = manifestOf(exercise);
  if (needsLibclang(exercise.rubric))
    handout.addProgram(".parlor/inspect", readFile(kitPath("tools/inspect/inspect")));
}

// The guide's examples are about Nim, and become this exercise's.
std::string guideFor(const Rubric& rubric) {
  fs::path file = rubric.expectedFiles.empty() ? "main.cpp" : rubric.expectedFiles[0];
  if (!rubric.programs.empty()) file = rubric.programs[0].second;
  std::string guide = readFile(kitPath("docs/students.md"));
  guide = replaceAll(replaceAll(guide, "nim.cpp", "{{file}}"), "nim.c", "{{stem}}.c");
  guide = replaceAll(replaceAll(guide, "nim", "{{name}}"), "./check players", "./check {{task}}");
  return fill(guide, record({{"name", rubric.name},
                             {"file", file.string()},
                             {"stem", file.stem().string()},
                             {"task", rubric.tasks.at(0).id}}));
}

void addGuides(const Rubric& rubric, Handout& handout) {
  const Data fields = fieldsOf(rubric);
  handout.add("", {{"README.md", fillTemplate("workspace.md", fields)},
                   {".gitignore", fillTemplate("gitignore", fields)},
                   {".devcontainer/devcontainer.json", fillTemplate("devcontainer.json", fields)},
                   {"compile_flags.txt", fillTemplate("compile_flags.txt", fields)},
                   {"docs/source_checks.md", readFile(kitPath("docs/source_checks.md"))}});
  handout.files["docs/students.md"] = guideFor(rubric);
}

// The reference's programs: stripped, and static so that they run on other Linux systems too.
void addDemos(const Exercise& exercise, Handout& handout) {
  Exercise demo = exercise;
  append(demo.rubric.compiler.link, {"-static", "-s"});
  demo.rubric.compiler.sanitize = false;
  const TemporaryFolder scratch;
  const Confinement none(scratch.path());
  const Toolchain toolchain = findToolchain(demo.rubric.compiler.use);
  Compiler compiler(demo, toolchain, none);
  for (const auto& [program, entry] : demo.rubric.programs) {
    BuildRequest request = requestFor(demo.rubric, demo.solution(), entry);
    request.standAlone = true;
    const BuildResult build =
        request.entry.empty() ? BuildResult() : buildProgram(compiler, request);
    if (build.program.empty()) {
      throw UsageError(cat("The reference's ", entry, " does not build as a demo.\n", build.errors,
                           build.limit));
    }
    handout.addProgram("demo/" + program, readFile(build.program));
  }
}

void write(const Handout& handout, const fs::path& dir) {
  Handout zipped;
  zipped.add(dir.filename(), handout.files);
  for (const std::string& name : handout.executables)
    zipped.executables.push_back(dir.filename() / name);
  const fs::path zip = dir.string() + ".zip";
  writeOutput(zip, packArchive(zip, zipped.files, zipped.executables), Readers::kEveryone);
  writeOutputFolder(dir, handout.files, Readers::kEveryone, handout.executables);
}

}  // namespace

bool hasVisibleTests(const Rubric& rubric) {
  return std::ranges::any_of(rubric.tasks, [](const Task& task) { return !task.visible.empty(); });
}

void writeHandout(const Exercise& exercise, const fs::path& dir) {
  guardOutput(dir);
  Handout handout;
  handout.add("docs", studentsPages(exercise));
  handout.add(fs::path("starter") / exercise.rubric.name, exercise.starter);
  Files given = handout.files;
  given.merge(Files(exercise.referee));
  given.merge(ownSourceOf(checkerFor(exercise)));
  if (const Strings leaks = findLeaks(exercise, given); !leaks.empty()) {
    throw UsageError("No handout was written, since it would give something away:\n" +
                     indent(join(leaks, "\n"), 2));
  }
  handout.add("visible_tests", readableTests(exercise));
  addCommands(exercise, handout);
  addGuides(exercise.rubric, handout);
  addBazelWorkspace(exercise, handout);
  if (exercise.rubric.demo) addDemos(exercise, handout);
  const fs::path whole = fs::absolute(dir).lexically_normal();
  write(handout, whole.has_filename() ? whole : whole.parent_path());
}

}  // namespace parlor
