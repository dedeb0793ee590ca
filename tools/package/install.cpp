#include "tools/package/install.h"

#include <algorithm>

#include "tools/engine/process/process.h"
#include "tools/formats/archive.h"
#include "tools/formats/exercise_folder.h"
#include "tools/package/libclang_version.h"
#include "tools/package/packages.h"

namespace parlor {
namespace {

constexpr const char* kKit = "share/parlor/";
constexpr const char* kInstalled = ".installed";  // Lists the files that install() wrote.
constexpr const char* kCommand = "tools/cli/parlor";
constexpr const char* kInspect = "tools/inspect/inspect";

bool isProgram(std::string_view contents) {
  return contents.starts_with("\177ELF") || contents.starts_with("#!");
}

bool isPackaged() { return fs::exists(kitPath("libraries")); }

std::string script(const std::string& name) {
  return readFile(kitPath("tools/package/scripts") / name);
}

void addBelow(Files& files, const std::string& folder, Files more) {
  for (auto& [name, contents] : more) files[folder + name] = std::move(contents);
}

// Parlor's own files. Under Bazel this program lies among them, by its target's name.
Files kitFiles() {
  Files kit = readFolder(kitPath());
  if (kit.contains(kInstalled)) {
    const Strings own = splitLines(kit[kInstalled]);
    std::erase_if(kit, [&](const auto& file) { return !contains(own, file.first); });
  }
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

Files installation(Files kit) {
  Files files = {{"bin/parlor", script("parlor.sh")},
                 {"share/bash-completion/completions/parlor", script("completion.bash")}};
  addBelow(files, kKit, std::move(kit));
  return files;
}

// Release 1.0.0 kept no list, so its folders are moved aside; an instructor's own stay.
void clearEarlierCopy(const fs::path& kit, const Files& files) {
  if (fs::exists(kit / kInstalled)) {
    for (const std::string& name : splitLines(readFile(kit / kInstalled))) fs::remove(kit / name);
    return;
  }
  Strings folders = {"tools", "libraries"};
  for (const auto& [name, contents] : files) {
    if (name.starts_with(cat(kKit, "tests/"))) folders.push_back("tests/" + split(name, '/').at(3));
  }
  fs::path aside = kit.parent_path() / "parlor-earlier";
  while (fs::exists(aside)) aside += '~';
  for (const std::string& name : folders) {
    if (!fs::exists(kit / name)) continue;
    fs::create_directories((aside / name).parent_path());
    fs::rename(kit / name, aside / name);
  }
}

void pack(const fs::path& archive, const Files& files) {
  Strings programs;
  for (const auto& [name, contents] : files) {
    if (isProgram(contents)) programs.push_back(name);
  }
  writeArchive(archive, files, programs);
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
  files[".chosen/exercise.yaml"] = cat("extends: '", replaceAll(chosen, "'", "''"), "'\n");
  return files;
}

}  // namespace

void install(const fs::path& prefix) {
  const Files files = installation(kitFiles());
  const fs::path kit = prefix / kKit;
  if (fs::exists(kit) && !fs::is_empty(kit) && !fs::exists(kit / "tools") &&
      !fs::exists(kit / kInstalled)) {
    throw UsageError(
        cat(kit.string(), " holds something other than Parlor. Choose another PREFIX."));
  }
  clearEarlierCopy(kit, files);
  Strings names;
  for (const auto& [name, contents] : files) {
    if (name.starts_with(kKit)) names.push_back(name.substr(std::string_view(kKit).size()));
  }
  replaceFile(kit / kInstalled, join(names, "\n"));
  for (const auto& [name, contents] : files) {
    replaceFile(prefix / name, contents);
    fs::permissions(prefix / name, fs::perms(isProgram(contents) ? 0755 : 0644));
  }
}

void writePackage(const fs::path& file) {
  Files kit = kitFiles();
  addLibraries(kit, true);
  Files files;
  addBelow(files, cat("parlor-", kVersion, '/'), installation(std::move(kit)));
  pack(file, files);
}

void writeAutograder(const std::string& nameOrFolder, const std::string& hideUntil,
                     const fs::path& zip) {
  const Exercise exercise = loadExercise(nameOrFolder);
  Files kit = kitFiles();
  std::erase_if(kit, [](const auto& file) { return file.first.starts_with("tests/"); });
  addBelow(kit, "tests/", exerciseToGradeWith(nameOrFolder, exercise));
  addLibraries(kit, std::ranges::any_of(exercise.rubric.tasks, [](const Task& task) {
                 return !task.source.empty() || !task.rules.empty();
               }));
  Files files = {{"setup.sh", script("setup.sh")},
                 {"run_autograder", script("run_autograder.sh")},
                 {"packages", packagesFor(exercise.rubric)},
                 {"hide_until", hideUntil}};
  addBelow(files, "warm_up/", exercise.reference);
  addBelow(files, "parlor/", installation(std::move(kit)));
  pack(zip, files);
}

}  // namespace parlor
