#include "tools/package/handout.h"

#include "tools/base/system.h"
#include "tools/intake/archive.h"
#include "tools/model/submission.h"
#include "tools/package/handout_leaks.h"
#include "tools/student/submit.h"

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

// The reference's programs: stripped, and static so that they run on other Linux systems too.
void addDemos(const Exercise& exercise, Handout& handout) {
  Work work = {.files = layOver(exercise.starter, exercise.reference),
               .grading = gradingOf(exercise.rubric)};
  work.grading.link.insert(work.grading.link.end(), {"-static", "-s"});
  const TemporaryFolder scratch;
  writeFolder(scratch.path(), work.files);
  dropScaffolding(work);
  if (const std::string failure = buildAsGraded(scratch.path(), work); !failure.empty()) {
    throw UsageError("The reference does not build as a demo.\n" + failure);
  }
  for (const auto& [program, entry] : exercise.rubric.programs) {
    handout.files["demo/" + program] = readFile(scratch.path() / (work.find(entry) + ".out"));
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
