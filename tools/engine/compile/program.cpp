#include "tools/engine/compile/program.h"

#include <algorithm>

#include "tools/engine/model/submission.h"

namespace parlor {
namespace {

// Tests need their framework's main, and are slow to compile.
bool isTestCode(std::string_view text) { return frameworkUsedBy(text) != nullptr; }

// The sources that the entry may need. Where two define one name the earlier wins: the suite's own,
// then what the student changed, what they added, and what they left alone.
Strings candidatesFor(const Exercise& exercise, const BuildRequest& request) {
  Strings entries = {request.entry};
  for (const auto& [name, entry] : exercise.rubric.programs)
    entries.push_back(findSource(request.files, entry));
  Strings names;
  for (const auto& [name, text] : request.files) {
    if (isSource(name) && !isTestCode(text) && !contains(entries, name)) names.push_back(name);
  }
  const auto rank = [&](const std::string& name) {
    if (request.trusted.contains(name)) return 0;
    const auto given = exercise.starter.find(name);
    if (given == exercise.starter.end()) return exercise.reference.contains(name) ? 1 : 2;
    return given->second != request.files.at(name) ? 1 : 3;
  };
  std::stable_sort(names.begin(), names.end(),
                   [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  return names;
}

bool offers(const Object* object, const std::string& name) {
  return object->symbols.defined.contains(name) || object->symbols.inlined.contains(name);
}

// What a linker would take from an archive of `spare`.
Objects neededBy(const Object& entry, const Objects& spare) {
  Objects taken = {&entry};
  for (size_t i = 0; i < taken.size(); ++i) {
    for (const std::string& name : taken[i]->symbols.needed) {
      const auto offering = [&](const Object* object) { return offers(object, name); };
      if (std::any_of(taken.begin(), taken.end(), offering)) continue;
      const auto found = std::find_if(spare.begin(), spare.end(), offering);
      if (found != spare.end()) taken.push_back(*found);
    }
  }
  return taken;
}

BuildResult failed(const Object& object) {
  return {.errors = object.messages, .limit = object.limit};
}

// A link that misses a name usually means that the file which defines it did not compile: best of
// all, a file that has the missing word.
const Object& causeOf(const Object& link, const Objects& broken, const Files& files) {
  constexpr std::string_view kMissing = "undefined reference to ";
  const Object* cause = &link;
  for (const std::string& line : splitLines(link.messages)) {
    if (!contains(line, kMissing) || broken.empty()) continue;
    std::string name =
        replaceAll(line.substr(line.find(kMissing) + kMissing.size()), "vtable for ", "");
    name = name.substr(0, name.find_first_of("(['", 1)).erase(0, 1);
    for (const Object* object : broken) {
      if (contains(files.at(object->source), name)) return *object;
    }
    cause = broken[0];
  }
  return *cause;
}

bool isExpected(const Exercise& exercise, const Files& files, const std::string& name) {
  const Strings& expected = exercise.rubric.expectedFiles;
  return std::any_of(expected.begin(), expected.end(),
                     [&](const std::string& it) { return findSource(files, it) == name; });
}

// A spare copy may be standing in for the file that was meant to be graded.
std::string doubtAbout(const Strings& used, const Objects& broken, const Exercise& exercise,
                       const BuildRequest& request) {
  for (const std::string& name : used) {
    if (request.trusted.contains(name) || !findSource(exercise.solution(), name).empty()) continue;
    for (const Object* object : broken) {
      const auto given = exercise.starter.find(object->source);
      const bool changed =
          given == exercise.starter.end() || given->second != request.files.at(object->source);
      if (changed && isExpected(exercise, request.files, object->source)) {
        return cat(object->source, " does not compile, and ", name,
                   " may have been used in its place.");
      }
    }
  }
  return "";
}

BuildResult linkProgram(Compiler& compiler, const BuildRequest& request, Objects objects,
                        const Objects& broken) {
  BuildResult build;
  for (const Object* object : objects) {
    build.sources.push_back(object->source);
    if (!request.trusted.contains(object->source)) build.warnings += object->messages;
  }
  Strings flags;
  if (!request.standAlone) objects.push_back(&compiler.compileRuntime("shim.c"));
  if (request.framework != nullptr) {
    objects.push_back(&compiler.compileRuntime(request.framework->main));
    flags = request.framework->libraries;
  }
  const Object program = compiler.link(objects, flags, request.instrument);
  if (program.file.empty()) return failed(causeOf(program, broken, request.files));
  build.program = compiler.folder() / program.file;
  build.doubt = doubtAbout(build.sources, broken, compiler.exercise(), request);
  return build;
}

}  // namespace

BuildRequest requestFor(const Rubric& rubric, const Files& files, const std::string& entry) {
  BuildRequest request = {.files = files, .entry = findSource(files, entry)};
  if (rubric.compiler.sanitize) request.instrument = Instrument::kSanitizers;
  std::erase_if(request.files, [](const auto& file) { return file.first.starts_with("."); });
  return request;
}

BuildResult buildProgram(Compiler& compiler, const BuildRequest& request) {
  const Exercise& exercise = compiler.exercise();
  compiler.setSources(request.files, request.trusted);
  const Object& entry = compiler.compile(request.entry, request.instrument);
  if (entry.file.empty()) return failed(entry);

  Objects spare;
  Objects broken;
  for (const std::string& name : candidatesFor(exercise, request)) {
    const Object& object = compiler.compile(name, request.instrument);
    if (!object.symbols.defined.contains("main"))
      (object.file.empty() ? broken : spare).push_back(&object);
  }
  const Objects needed = neededBy(entry, spare);
  const BuildResult build = linkProgram(compiler, request, needed, broken);
  if (!build.program.empty()) return build;

  // What is missing may be in an expected file, beside a main that the student tried it out with.
  for (const auto& [name, text] : request.files) {
    if (name == request.entry || !isSource(name) || isTestCode(text) || !contains(text, "main") ||
        !isExpected(exercise, request.files, name))
      continue;
    spare.push_back(
        &compiler.compile(name, request.instrument, {"-Dmain=students_own_main", "-w"}));
  }
  const Objects more = neededBy(entry, spare);
  return more == needed ? build : linkProgram(compiler, request, more, broken);
}

}  // namespace parlor
