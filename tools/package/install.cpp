#include "tools/package/install.h"

#include <algorithm>

#include "tools/engine/process/process.h"
#include "tools/formats/archive.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/output.h"
#include "tools/formats/yaml.h"
#include "tools/package/installation.h"
#include "tools/package/libclang_version.h"
#include "tools/package/packages.h"

namespace parlor {
namespace {

constexpr const char* kCommand = "tools/cli/parlor";
constexpr const char* kInspect = "tools/inspect/inspect";
constexpr int kSpareSeconds = 60;  // For Gradescope to start, and for results.json to be written.

bool isPackaged() { return fs::exists(kitPath("libraries")); }

std::string script(const std::string& name) {
  return readFile(kitPath("tools/package/scripts") / name);
}

void addBelow(Files& files, const std::string& folder, Files more) {
  for (auto& [name, contents] : more) files[folder + name] = std::move(contents);
}

// Parlor's own files. Under Bazel this program lies among them, by its target's name.
Files kitFiles() {
  Files kit = readKit(kitPath());
  if (kit.contains(kCommand)) return kit;
  const std::string self = readFile("/proc/self/exe");
  std::erase_if(kit, [&](const auto& file) {
    return file.second == self || file.first.starts_with("external/");
  });
  kit[kCommand] = self;
  return kit;
}

// Adds what the kit's programs load, as ldd lists it. Most of that is libclang.
void addLibraries(Files& kit, bool withSourceChecks) {
  if (isPackaged()) return;
  for (const auto& [name, contents] : Files(kit)) {
    if (!contents.starts_with("\177ELF") || (name == kInspect && !withSourceChecks)) continue;
    const fs::path program =
        fs::exists(kitPath(name)) ? kitPath(name) : fs::read_symlink("/proc/self/exe");
    for (const std::string& line : splitLines(run({.arguments = {"ldd", program}}).output)) {
      const Strings words = splitWords(line);
      const bool isLoader = words.at(0).starts_with('/');
      if (!isLoader && (words.size() < 3 || words[1] != "=>")) continue;
      const std::string place = "libraries/" + (isLoader ? "ld.so" : words[0]);
      if (!kit.contains(place)) kit[place] = readFile(words[isLoader ? 0 : 2]);
    }
  }
  const std::string headers =
      cat("/usr/lib/llvm-", kLibclangVersion, "/lib/clang/", kLibclangVersion, "/include");
  if (withSourceChecks) addBelow(kit, "libraries/clang/include/", readFolder(headers));
}

void pack(const fs::path& archive, const Files& files, const Strings& secrets) {
  Strings programs;
  for (const auto& [name, contents] : files) {
    if (isProgram(contents)) programs.push_back(name);
  }
  writeOutput(archive, packArchive(archive, files, programs, secrets));
}

// Only what grading reads: the folder may also hold a class and its grades.
Files filesToGradeWith(const fs::path& folder, const Exercise& exercise) {
  if (folder != exercise.folder) return {{"exercise.yaml", readFile(folder / "exercise.yaml")}};
  Files files;
  std::vector<fs::path> parts = gradingParts(exercise);
  parts.push_back(folder / "docs");
  for (const fs::path& part : parts) {
    const std::string name = part.lexically_relative(folder);
    if (name.starts_with(".."))
      throw UsageError(cat(part.string(), " is outside the exercise's folder. Move it in."));
    if (fs::is_regular_file(part)) {
      files[name] = readFile(part);
    } else {
      addBelow(files, (fs::path(name) / "").string(), readFolder(part));
    }
  }
  return files;
}

// Each rubric of the chain keeps its place relative to the others. The scripts grade with .chosen.
Files exerciseToGradeWith(const std::string& nameOrFolder, const Exercise& exercise) {
  const std::string& name = exercise.rubric.name;
  std::vector<fs::path> own = rubricFiles(nameOrFolder);
  Files files;
  if (contains(builtInExercises(), name) && own[0] == rubricFiles(name)[0]) {
    addBelow(files, cat(name, '/', name, '/'), filesToGradeWith(exercise.folder, exercise));
    own.erase(own.begin());
  }
  fs::path top = own.empty() ? "" : own[0].parent_path().parent_path();
  std::string chosen = name;
  for (const fs::path& file : own) {
    while (file.lexically_relative(top).string().starts_with("..")) top = top.parent_path();
  }
  for (const fs::path& file : own) {
    const fs::path place = ".own" / file.parent_path().lexically_relative(top);
    addBelow(files, (place / "").lexically_normal(),
             filesToGradeWith(file.parent_path(), exercise));
    chosen = ".." / place;
  }
  files[".chosen/exercise.yaml"] = yamlOf({{"extends", chosen}});
  return files;
}

}  // namespace

void install(const fs::path& prefix, Readers readers) {
  writeInstallation(prefix, installationOf(kitFiles()), readers);
}

void writePackage(const fs::path& file) {
  guardOutput(file);
  Files kit = kitFiles();
  addLibraries(kit, true);
  Files files;
  const std::string top = cat("parlor-", kVersion, '/');
  addBelow(files, top, installationOf(std::move(kit)));
  pack(file, files, {cat(top, kSecrets)});
}

void writeAutograder(const std::string& nameOrFolder, const AutograderOptions& options,
                     const fs::path& zip) {
  guardOutput(zip);
  const Exercise exercise = loadExercise(nameOrFolder);
  Files kit = kitFiles();
  std::erase_if(kit, [](const auto& file) { return file.first.starts_with("tests/"); });
  addBelow(kit, "tests/", exerciseToGradeWith(nameOrFolder, exercise));
  addLibraries(kit, needsLibclang(exercise.rubric));
  Files files = {{"setup.sh", script("setup.sh")},
                 {"run_autograder", script("run_autograder.sh")},
                 {"packages", packagesFor(exercise.rubric)},
                 {"compiler", exercise.rubric.compiler.use},
                 {"seconds", cat(options.minutes * 60 - kSpareSeconds)},
                 {"hide_until", options.hideUntil}};
  addBelow(files, "warm_up/", exercise.reference);
  addBelow(files, "parlor/", installationOf(std::move(kit)));
  pack(zip, files, {"warm_up/", cat("parlor/", kSecrets)});
}

}  // namespace parlor
