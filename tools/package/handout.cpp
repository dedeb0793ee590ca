#include "tools/package/handout.h"

#include "tools/intake/archive.h"
#include "tools/model/submission.h"
#include "tools/package/handout_leaks.h"
#include "tools/process/process.h"
#include "tools/student/work.h"

namespace parlor {
namespace {

struct Handout {
  Files files;
  Strings executables;

  void add(const fs::path& folder, const Files& more) {
    for (const auto& [name, contents] : more) files[folder / name] = contents;
  }
};

std::string fillTemplate(const std::string& name, const Rubric& rubric) {
  std::string text = readFile(kitPath("tools/package/handout_templates") / name);
  text = replaceAll(text, "{{files}}", join(rubric.expectedFiles, ", "));
  return replaceAll(replaceAll(text, "{{name}}", rubric.name), "{{title}}", rubric.title);
}

Files studentsPages(const Exercise& exercise) {
  Files pages = readFolder(exercise.folder / "docs");
  std::erase_if(pages, [](const auto& page) { return isInstructorsNote(page.first); });
  return pages;
}

Grading gradingOf(const Rubric& rubric) {
  Grading grading = {.expected = rubric.expectedFiles,
                     .untouched = rubric.protectedFiles,
                     .c = rubric.compiler.c,
                     .cpp = rubric.compiler.cpp,
                     .link = rubric.compiler.link};
  for (const auto& [program, entry] : rubric.programs) grading.programs.push_back(entry);
  for (const Task& task : rubric.tasks) {
    if (task.extraCredit) grading.extraCredit.push_back(task.id);
  }
  return grading;
}

void addWorkspace(const Exercise& exercise, Handout& handout) {
  const Rubric& rubric = exercise.rubric;
  for (const std::string& name : splitWords(readFile(kitPath("tools/package/handout_list.txt")))) {
    handout.files[fs::path(name).lexically_normal()] = readFile(kitPath(name));
  }
  handout.executables.emplace_back("tools/bazel");
  handout.files[cat("starter/", rubric.name, '/', kGradingFile)] = formatGrading(gradingOf(rubric));
  handout.add("", {{"README.md", fillTemplate("workspace.md", rubric)},
                   {"BUILD", fillTemplate("top.BUILD", rubric)},
                   {".gitignore", fillTemplate("gitignore", rubric)},
                   {".devcontainer/devcontainer.json", fillTemplate("devcontainer.json", rubric)},
                   {"compile_flags.txt", fillTemplate("compile_flags.txt", rubric)}});
  for (const auto& [name, contents] : exercise.starter) {
    if (isWork(name) && name != "BUILD") handout.files[cat(kOriginalFolder, '/', name)] = contents;
  }
}

// Stripped, and static so that it runs on other Linux systems too.
std::string compileDemo(const Exercise& exercise, const std::string& program) {
  const CompilerFlags& flags = exercise.rubric.compiler;
  const Files files = layOver(exercise.starter, exercise.reference);
  const std::string entry = findSource(files, program);
  const TemporaryFolder scratch;
  writeFolder(scratch.path(), files);
  const auto call = [&](Strings arguments, const Strings& more) {
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run({.arguments = arguments, .folder = scratch.path()});
  };
  // As in grading, a file that does not compile matters only if the program needs it.
  std::string errors;
  Strings others;
  for (const auto& [name, text] : files) {
    if (!isSource(name) || contains(text, "gtest/") || contains(text, "\"tools/dialogue/"))
      continue;
    const Outcome outcome = call({isCSource(name) ? "gcc" : "g++", "-c", name, "-o", name + ".o"},
                                 isCSource(name) ? flags.c : flags.cpp);
    errors += outcome.errors;
    if (outcome.succeeded() && name != entry) others.push_back(name + ".o");
  }
  call({"ar", "rcs", "others.a"}, others);
  const Outcome outcome =
      call({"g++", "-static", "-s", "-Wl,--gc-sections", entry + ".o", "others.a", "-o", "a.out"},
           flags.link);
  if (!outcome.succeeded()) {
    throw UsageError(
        cat("The reference does not build as a demo:\n", excerpt(errors + outcome.errors, 2000)));
  }
  return readFile(scratch.path() / "a.out");
}

void addDemos(const Exercise& exercise, Handout& handout) {
  for (const auto& [program, entry] : exercise.rubric.programs) {
    handout.files["demo/" + program] = compileDemo(exercise, entry);
    handout.executables.push_back("demo/" + program);
  }
}

void write(const Handout& handout, const fs::path& dir) {
  writeFolder(dir, handout.files);
  for (const std::string& name : handout.executables) {
    fs::permissions(dir / name,
                    fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
  }
  Handout zipped;
  zipped.add(dir.filename(), handout.files);
  for (const std::string& name : handout.executables)
    zipped.executables.push_back(dir.filename() / name);
  writeArchive(dir.string() + ".zip", zipped.files, zipped.executables);
}

}  // namespace

void writeHandout(const Exercise& exercise, const fs::path& dir) {
  if (fs::exists(dir) && !(fs::is_directory(dir) && fs::is_empty(dir))) {
    throw UsageError(cat(dir.string(), " is in the way. Remove it, or name a new folder."));
  }
  Handout handout;
  handout.add("docs", studentsPages(exercise));
  handout.add(fs::path("starter") / exercise.rubric.name, exercise.starter);
  if (const Strings leaks = findLeaks(exercise, handout.files); !leaks.empty()) {
    throw UsageError("No handout was written, since it would give something away:\n" +
                     indent(join(leaks, "\n"), 2));
  }
  if (exercise.starter.contains("BUILD")) {
    addWorkspace(exercise, handout);
  } else {
    handout.files["README.md"] = fillTemplate("plain.md", exercise.rubric);
  }
  if (exercise.rubric.demo) addDemos(exercise, handout);
  const fs::path whole = fs::absolute(dir).lexically_normal();
  write(handout, whole.has_filename() ? whole : whole.parent_path());
}

}  // namespace parlor
