#include "tools/package/handout.h"

#include <algorithm>

#include "tools/engine/base/system.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/program.h"
#include "tools/engine/model/job.h"
#include "tools/engine/model/submission.h"
#include "tools/formats/archive.h"
#include "tools/formats/exercise_folder.h"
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

// Below starter/ and docs/.
std::string placeOf(const Exercise& exercise) {
  return (isLesson(exercise) ? "lessons/" : "") + exercise.rubric.name;
}

Data fieldsOf(const Exercise& exercise) {
  const Rubric& rubric = exercise.rubric;
  return record({{"name", rubric.name},
                 {"package", "starter/" + placeOf(exercise)},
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
  Handout placed;
  placed.add(isLesson(exercise) ? "docs/lessons" : "docs", pages);
  return placed.files;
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

// A course's own BUILD file knows nothing of check, and grading never reads it.
Files starterWithBuildFile(const Exercise& exercise) {
  Files starter = exercise.starter;
  if (!contains(starter["BUILD"], "student_tools(")) starter["BUILD"] = buildFileFor(exercise);
  return starter;
}

// `exercises` is a list of fieldsOf(), each with its "manifest" too.
void addBazelWorkspace(Data exercises, Handout& handout) {
  for (const char* name :
       {".bazelrc", ".bazelversion", "WORKSPACE", "tools/bazel", "tools/student.packages",
        "tools/rules/BUILD", "tools/rules/repositories.bzl", "tools/rules/sanitizer_options.c",
        "tools/rules/student.bzl"}) {
    handout.files[name] = readFile(kitPath(name));
  }
  handout.executables.emplace_back("tools/bazel");
  handout.files["BUILD"] = fillTemplate("top.BUILD", record({{"exercises", std::move(exercises)}}));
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

void addChecker(const Checker& checker, const fs::path& folder, Handout& handout) {
  handout.addProgram(folder / "checker", readFile(checker.program));
  handout.files[folder / "source.tar.gz"] = readFile(checker.source);
}

void addCommands(const Data& fields, Handout& handout) {
  for (const char* command : {"check", "hint", "play", "submit"})
    handout.addProgram(command, fillTemplate("command.sh", fields));
  handout.addProgram(".parlor/run.sh", fillTemplate("run.sh", fields));
}

// The guide's examples are about Nim, and become this exercise's.
std::string guideFor(const Exercise& exercise) {
  const Rubric& rubric = exercise.rubric;
  fs::path file = rubric.expectedFiles.empty() ? "main.cpp" : rubric.expectedFiles[0];
  if (!rubric.programs.empty()) file = rubric.programs[0].second;
  std::string guide = readFile(kitPath("docs/students.md"));
  guide = replaceAll(replaceAll(guide, "starter/nim", "starter/{{place}}"), "docs/nim",
                     "docs/{{place}}");
  guide = replaceAll(replaceAll(guide, "nim.cpp", "{{file}}"), "nim.c", "{{stem}}.c");
  guide = replaceAll(replaceAll(guide, "nim", "{{name}}"), "./check players", "./check {{task}}");
  return fill(guide, record({{"name", rubric.name},
                             {"place", placeOf(exercise)},
                             {"file", file.string()},
                             {"stem", file.stem().string()},
                             {"task", rubric.tasks.at(0).id}}));
}

void addGuides(const Exercise& example, Handout& handout) {
  const Data fields = fieldsOf(example);
  handout.add("", {{".gitignore", fillTemplate("gitignore", fields)},
                   {".devcontainer/devcontainer.json", fillTemplate("devcontainer.json", fields)},
                   {"compile_flags.txt", fillTemplate("compile_flags.txt", fields)},
                   {"docs/source_checks.md", readFile(kitPath("docs/source_checks.md"))}});
  handout.files["docs/students.md"] = guideFor(example);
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

void write(const Handout& handout, const fs::path& named) {
  const fs::path whole = fs::absolute(named).lexically_normal();
  const fs::path dir = whole.has_filename() ? whole : whole.parent_path();
  Handout zipped;
  zipped.add(dir.filename(), handout.files);
  for (const std::string& name : handout.executables)
    zipped.executables.push_back(dir.filename() / name);
  const fs::path zip = dir.string() + ".zip";
  writeOutput(zip, packArchive(zip, zipped.files, zipped.executables), Readers::kEveryone);
  writeOutputFolder(dir, handout.files, Readers::kEveryone, handout.executables);
}

Files givenWith(const Exercise& exercise) {
  Handout given = {studentsPages(exercise)};
  given.add("starter/" + placeOf(exercise), exercise.starter);
  given.add("", exercise.referee);
  given.add("", ownSourceOf(checkerFor(exercise)));
  return given.files;
}

void refuseLeaks(const Strings& leaks) {
  if (!leaks.empty())
    throw UsageError("No handout was written, since it would give something away:\n" +
                     indent(join(leaks, "\n"), 2));
}

// One assignment's starter may be the solution of another, which is fine once that one is due.
void refuseLeaksBetween(const std::vector<CourseStep>& steps) {
  const auto isBuiltIn = [](const CourseStep& it) {
    return it.exercise.folder.string().starts_with(kitPath("tests").string());
  };
  for (const CourseStep& given : steps) {
    if (!given.isReleased) continue;
    const Files files = givenWith(given.exercise);
    for (const CourseStep& secret : steps) {
      if (&secret != &given && (!secret.isSecret || (isBuiltIn(given) && isBuiltIn(secret))))
        continue;
      Strings leaks = findLeaks(secret.exercise, files);
      for (std::string& leak : leaks)
        leak = cat(secret.name, ": ", leak,
                   &secret == &given ? "" : cat(" Give ", given.name, " a later \"release\"."));
      refuseLeaks(leaks);
    }
  }
}

// A game is passed here long before it is finished, so its reference stays out.
std::string manifestFor(const Exercise& exercise, bool isForPractice) {
  Exercise known = visiblePart(exercise);
  if (isForPractice && exercise.referee.empty()) known.reference = exercise.reference;
  return encodeManifest(known);
}

void addWhatItNeeds(const Exercise& exercise, Handout& handout) {
  std::string& packages = handout.files["tools/student.packages"];
  if (const std::string more = packagesFor(visiblePart(exercise).rubric); !contains(packages, more))
    packages += more;
  if (needsLibclang(exercise.rubric) && !handout.files.contains(".parlor/inspect"))
    handout.addProgram(".parlor/inspect", readFile(kitPath("tools/inspect/inspect")));
  if (exercise.rubric.demo) addDemos(exercise, handout);
}

// The checker lays out the starter, from the manifest. So no later handout has a file in the place
// of a student's work.
void addStep(const CourseStep& step, bool isForPractice, Handout& handout) {
  Exercise exercise = step.exercise;
  exercise.starter = starterWithBuildFile(exercise);
  const std::string& name = exercise.rubric.name;
  const fs::path own = ".parlor/exercises/" + name;
  handout.files[own / "manifest"] = manifestFor(exercise, isForPractice);
  handout.files[".parlor/course"] +=
      cat(step.name, " starter/", placeOf(exercise), " exercises/", name, "/manifest run.sh\n");
  if (!exercise.referee.empty()) addChecker(checkerFor(exercise), own, handout);
  handout.add("visible_tests/" + name, readableTests(exercise));
  for (const auto& [page, text] : studentsPages(exercise)) {
    const bool isTaken = handout.files.contains(page) && handout.files.at(page) != text;
    handout.files[isTaken ? cat("docs/", name, page.substr(page.find('/'))) : page] = text;
  }
  addWhatItNeeds(exercise, handout);
}

}  // namespace

bool hasVisibleTests(const Rubric& rubric) {
  return std::ranges::any_of(rubric.tasks, [](const Task& task) { return !task.visible.empty(); });
}

void writeHandout(const Exercise& exercise, const fs::path& dir, bool isForPractice) {
  guardOutput(dir);
  refuseLeaks(findLeaks(exercise, givenWith(exercise)));
  Data fields = fieldsOf(exercise);
  fields.set("manifest", ".parlor/manifest");
  Handout handout = {studentsPages(exercise)};
  handout.add("starter/" + placeOf(exercise), starterWithBuildFile(exercise));
  handout.add("visible_tests", readableTests(exercise));
  handout.files[".parlor/manifest"] = manifestFor(exercise, isForPractice);
  handout.files["README.md"] = fillTemplate("workspace.md", fields);
  addChecker(checkerFor(exercise), ".parlor", handout);
  addCommands(fields, handout);
  addGuides(exercise, handout);
  addBazelWorkspace(listOf(std::vector<Data>{fields}, [](const Data& it) { return it; }), handout);
  addWhatItNeeds(exercise, handout);
  write(handout, dir);
}

void writeCourseHandout(const std::string& title, std::vector<CourseStep> steps,
                        const fs::path& dir, bool isForPractice) {
  guardOutput(dir);
  refuseLeaksBetween(steps);
  std::set<std::string> folders;
  for (CourseStep& step : steps) {
    std::string& folder = step.exercise.rubric.name;
    if (folders.contains(folder)) folder = step.name;
    while (!folders.insert(folder).second) folder += '_';
  }
  std::erase_if(steps, [](const CourseStep& it) { return !it.isReleased; });
  if (steps.empty()) throw UsageError("No assignment with code is released yet.");
  const Data exercises = listOf(steps, [](const CourseStep& step) {
    Data fields = fieldsOf(step.exercise);
    fields.set("manifest", cat(".parlor/exercises/", step.exercise.rubric.name, "/manifest"));
    fields.set("step", step.name);
    fields.set("page", cat("docs/", placeOf(step.exercise), ".md"));
    return fields;
  });
  Handout handout;
  handout.files[".parlor/course"] = "format 1\n";
  handout.files["README.md"] = fillTemplate(
      "course.md", record({{"title", title}, {"first", steps[0].name}, {"exercises", exercises}}));
  addChecker({}, ".parlor", handout);
  addCommands(fieldsOf(steps[0].exercise), handout);
  addGuides(steps[0].exercise, handout);
  addBazelWorkspace(exercises, handout);
  for (const CourseStep& step : steps) addStep(step, isForPractice, handout);
  write(handout, dir);
}

}  // namespace parlor
