#include "tools/package/handout.h"

#include <algorithm>

#include "tools/engine/base/system.h"
#include "tools/engine/compile/program.h"
#include "tools/engine/model/submission.h"
#include "tools/formats/archive.h"
#include "tools/formats/template.h"
#include "tools/package/handout_leaks.h"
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
};

std::string fillTemplate(const std::string& name, const Rubric& rubric) {
  Template page(readFile(kitPath("tools/package/handout_templates") / name));
  page.set_custom_escape([](const std::string& text) { return text; });  // None is HTML.
  return render(page, record({{"name", rubric.name},
                              {"title", rubric.title},
                              {"files", join(rubric.expectedFiles, ", ")}}));
}

Files studentsPages(const Exercise& exercise) {
  Files pages = readFolder(exercise.folder / "docs");
  std::erase_if(pages, [](const auto& page) { return isInstructorsNote(page.first); });
  return pages;
}

void addCommands(const Rubric& rubric, Handout& handout) {
  const Files targets = {{"check", "check"},
                         {"hint", "check --hint"},
                         {"play", rubric.name + "_play"},
                         {"submit", "submit"}};
  for (const auto& [command, target] : targets) {
    handout.files[command] =
        replaceAll(fillTemplate("command.sh", rubric), "ARGUMENTS", cat(rubric.name, ' ', target));
    handout.executables.push_back(command);
  }
}

void addWorkspace(const Exercise& exercise, Handout& handout) {
  const Rubric& rubric = exercise.rubric;
  for (const std::string& name : splitWords(readFile(kitPath("tools/package/handout_list.txt")))) {
    handout.files[fs::path(name).lexically_normal()] = readFile(kitPath(name));
  }
  handout.executables.emplace_back("tools/bazel");
  addCommands(rubric, handout);
  handout.files[".bazelrc"].insert(0,
                                   "# Every handout on this machine shares its compiled tools.\n"
                                   "build --disk_cache=~/.cache/parlor/handouts\n");
  handout.files["tools/student.packages"] += packagesFor(visiblePart(exercise).rubric);
  handout.files[cat("starter/", rubric.name, '/', kManifestFile)] = manifestOf(exercise);
  handout.add("", {{"README.md", fillTemplate("workspace.md", rubric)},
                   {"BUILD", fillTemplate("top.BUILD", rubric)},
                   {".gitignore", fillTemplate("gitignore", rubric)},
                   {".devcontainer/devcontainer.json", fillTemplate("devcontainer.json", rubric)},
                   {"compile_flags.txt", fillTemplate("compile_flags.txt", rubric)}});
  // A course's own BUILD file knows nothing of check, and grading never reads it.
  std::string& build = handout.files[cat("starter/", rubric.name, "/BUILD")];
  if (!contains(build, "student_tools(")) {
    build = fillTemplate("starter.BUILD", rubric);
  }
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
    handout.files["demo/" + program] = readFile(build.program);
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

bool hasVisibleTests(const Rubric& rubric) {
  return std::ranges::any_of(rubric.tasks, [](const Task& task) { return !task.visible.empty(); });
}

void writeHandout(const Exercise& exercise, const fs::path& dir) {
  if (fs::exists(dir) && !(fs::is_directory(dir) && fs::is_empty(dir))) {
    throw UsageError(cat(dir.string(), " is in the way. Remove it, or name a new folder."));
  }
  Handout handout;
  handout.add("docs", studentsPages(exercise));
  handout.add(fs::path("starter") / exercise.rubric.name, exercise.starter);
  handout.add(fs::path("starter") / exercise.rubric.name, exercise.referee);
  if (const Strings leaks = findLeaks(exercise, handout.files); !leaks.empty()) {
    throw UsageError("No handout was written, since it would give something away:\n" +
                     indent(join(leaks, "\n"), 2));
  }
  handout.add("visible_tests", readableTests(exercise));
  addWorkspace(exercise, handout);
  if (exercise.rubric.demo) addDemos(exercise, handout);
  const fs::path whole = fs::absolute(dir).lexically_normal();
  write(handout, whole.has_filename() ? whole : whole.parent_path());
}

}  // namespace parlor
