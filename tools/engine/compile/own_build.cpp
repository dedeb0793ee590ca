#include "tools/engine/compile/own_build.h"

#include <algorithm>

#include "tools/engine/base/pattern.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/linking.h"
#include "tools/engine/model/submission.h"
#include "tools/engine/process/left_files.h"
#include "tools/engine/process/shortage.h"

namespace parlor {
namespace {

constexpr const char* kCalls = "calls";  // Each argument of each call of a compiler, on a line.
constexpr const char* kCompilerName =
    R"((/usr(/local)?/bin/)?\b(cc|c\+\+|gcc|g\+\+|clang\+\+|clang)(-[0-9]+)?)";

std::string forShell(const Strings& words) {
  std::string text;
  for (const std::string& word : words) text += cat(" '", replaceAll(word, "'", "'\\''"), '\'');
  return text;
}

bool isMadeFile(std::string_view bytes) {
  return bytes.starts_with("\177ELF") || bytes.starts_with("!<arch>");
}

// What an earlier build left could stand in for the work.
bool isLeftOver(const std::string& name, const std::string& bytes, const Exercise& exercise) {
  if (exercise.starter.contains(name) && exercise.starter.at(name) == bytes) return false;
  const fs::path path = name;
  const auto isIt = [&](const auto& program) { return path.filename() == program.first; };
  return isMadeFile(bytes) || std::ranges::any_of(exercise.rubric.programs, isIt) ||
         contains(Strings{".o", ".a", ".so", ".d"}, path.extension().string()) ||
         path.filename() == "CMakeCache.txt";
}

// A file of the starter that the student has moved elsewhere, or whose main they have put
// elsewhere. It was not handed in, so a rule such as `*.c` must not find it.
bool isReplaced(const std::string& name, const BuildRequest& request, const Exercise& exercise) {
  const auto isEntry = [&](const std::string& file) {
    return std::ranges::count(exercise.rubric.programs, file,
                              &std::pair<std::string, std::string>::second) > 0;
  };
  if (request.isChanged(name, exercise) || contains(exercise.rubric.protectedFiles, name))
    return false;
  return std::ranges::any_of(request.files, [&](const auto& file) {
    const auto& [other, code] = file;
    if (exercise.starter.contains(other) || !(isSource(other) || isHeader(other))) return false;
    return fs::path(other).filename() == fs::path(name).filename() ||
           (isEntry(name) && !isEntry(other) && definesMain(code));
  });
}

// The compilers that a text names: "gcc-12", "/usr/bin/g++".
std::set<std::string> compilersIn(const std::string& text) {
  static const Pattern kCompiler(kCompilerName);
  std::set<std::string> names;
  for (auto it = kCompiler.find(text); it; it = kCompiler.find(text, it->end))
    names.insert(text.substr(it->start, it->end - it->start));
  return names;
}

Limits limitsOfBuild(const Rubric& rubric) {
  constexpr double kFiles = 6;  // `compile_seconds` is for one.
  return {.cpuSeconds = kFiles * rubric.compiler.seconds,
          .idleSeconds = 5,
          .memoryMb = 2048,
          .outputKb = 1024,
          .diskMb = 512,
          .threads = 64,
          .processes = 128};
}

// What Parlor adds to each call, after the build file's own flags.
Strings addedFlags(const Toolchain& toolchain, const std::string& source, Instrument instrument) {
  Strings flags = compileCommand(toolchain, {.c = {}, .cpp = {}}, source, instrument);
  flags.erase(flags.begin());
  // Which warnings count is for the build file to say, and a tool must not bring new ones.
  std::erase_if(flags, [](const std::string& it) { return contains(plan::kWarnings, it); });
  if (instrument != Instrument::kNone) flags.emplace_back("-w");
  if (instrument == Instrument::kValgrind) flags.emplace_back("-fno-sanitize=all");
  return flags;
}

}  // namespace

OwnBuild::OwnBuild(Compiler& compiler, BuildRequest request)
    : compiler_(compiler),
      request_(std::move(request)),
      file_(buildFileIn(request_.files, compiler.exercise())),
      root_(compiler.newFolder()),
      work_(root_ / "work") {
  const Exercise& exercise = compiler.exercise();
  Strings unused;
  const bool isStudents = !file_.empty() && request_.isChanged(file_, exercise);
  for (const auto& [name, bytes] : request_.files) {
    if (isLeftOver(name, bytes, exercise) || (isStudents && isReplaced(name, request_, exercise)))
      unused.push_back(name);
  }
  for (const std::string& name : unused) request_.files.erase(name);
  for (auto& [name, text] : request_.files) {
    if (!isPartOfBuild(name)) continue;
    for (const fs::path path : compilersIn(text))
      text = replaceAll(text, path.string(), path.filename().string());
  }
  writeFolder(work_, request_.files);
  // All at one time, or the order of writing would decide what is out of date.
  const auto earlier = fs::file_time_type::clock::now() - std::chrono::minutes(1);
  for (const auto& [name, text] : request_.files) {
    fs::last_write_time(work_ / name, earlier);
    if (text.starts_with("#!")) fs::permissions(work_ / name, fs::perms(0755));
  }
  writeWrappers();
}

void OwnBuild::writeWrappers() const {
  const Toolchain& toolchain = compiler_.toolchain();
  Strings linking = toolchain.linking;
  std::erase(linking, "-fno-use-linker-plugin");  // The build may ask for -flto.
  append(linking, {"-pthread", "-x", "none"});
  for (const Object* object : runtimeFor(compiler_, request_)) {
    linking.push_back(root_ / "bin" / (object->source + ".o"));
    writeFile(linking.back(), readFile(compiler_.folder() / object->file));
  }
  const Strings& rubrics = compiler_.exercise().rubric.compiler.link;
  if (rubrics != plan::kLinkFlags) append(linking, rubrics);
  append(linking, linkFlags(request_.instrument));

  std::set<std::string> names = {"cc", "gcc", "clang", "c++", "g++", "clang++"};
  for (const auto& [name, text] : request_.files) {
    if (isPartOfBuild(name)) names.merge(compilersIn(text));
  }
  for (const std::string& name : names) {
    const std::string source = contains(name, "++") ? "a.cpp" : "a.c";
    const std::string call = cat("exec", forShell({toolchain.compilerFor(source)}), " \"$@\"",
                                 forShell(addedFlags(toolchain, source, request_.instrument)));
    writeFile(
        root_ / "bin" / name,
        cat("#!/bin/sh\n", "case $PWD in */CMakeFiles/*) ;; *) printf '%s\\n' \"$@\" >>",
            forShell({root_ / kCalls}), ";; esac\n", "for word; do\n",
            "  case $word in -c|-S|-E|-M|-MM|-shared|-r|-fsyntax-only|-###) ", call, ";; esac\n",
            "done\n", "[ \"$*\" != -v ] || ", call, '\n', call, forShell(linking), '\n'));
    fs::permissions(root_ / "bin" / name, fs::perms(0755));
  }
}

Outcome OwnBuild::runTool(const Strings& arguments) const {
  const Toolchain& toolchain = compiler_.toolchain();
  Paths readable = toolchain.folders;
  for (const char* share : {"/usr/share", "/usr/local/share"}) {
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(isCMake() ? share : "", absent)) {
      if (entry.path().filename().string().starts_with("cmake")) readable.push_back(entry);
    }
  }
  Command command = compiler_.confinement().tool(
      arguments, root_, limitsOfBuild(compiler_.exercise().rubric), readable);
  command.environment =
      Strings{cat("PATH=", root_.string(), "/bin:", kSystemPath), "LC_ALL=C",
              "HOME=" + root_.string(), "TMPDIR=" + root_.string(), "SOURCE_DATE_EPOCH=1000000000"};
  append(*command.environment, toolchain.environment);
  Outcome outcome = run(command);
  // A build file may kill its own children, and start too many.
  if (outcome.kind == Outcome::Kind::kExited) blameMachineIfAtFault(outcome, root_);
  for (const fs::path& folder : {work_, root_})
    outcome.errors = replaceAll(outcome.errors, folder.string() + '/', "");
  return outcome;
}

Outcome OwnBuild::make(const Strings& words) const {
  Strings arguments = {"make", "--no-print-directory", "-C", isCMake() ? "build" : "work"};
  if (!isCMake()) append(arguments, {"-f", file_});
  append(arguments, words);
  return runTool(arguments);
}

Outcome OwnBuild::makeTarget() const {
  const std::string& target = request_.target;
  const bool namesIt =
      isCMake() || contains('\n' + request_.files.at(file_), cat('\n', target, ':'));
  if (namesIt ||
      !contains(make({"-r", "-n", target}).errors, cat("No rule to make target '", target, "'.")))
    return make({target});
  // Its rule may be for bin/NAME, and make's own rule for NAME would miss its flags.
  const Outcome usual = make({"-k"});
  if (!findProgramIn(madeFiles()).empty()) return {.errors = usual.errors};
  return usual.succeeded() || contains(usual.errors, "No targets.") ? make({target}) : usual;
}

Outcome OwnBuild::clean() { return make({"clean"}); }

// The one with the shortest path.
std::string OwnBuild::findProgramIn(const Files& made) const {
  std::string program;
  for (const auto& [name, bytes] : made) {
    if (fs::path(name).filename() == request_.target &&
        (program.empty() || name.size() < program.size()))
      program = name;
  }
  return program;
}

fs::file_time_type OwnBuild::timeOfProgram() const {
  return fs::last_write_time(root_ / findProgramIn(madeFiles()));
}

Files OwnBuild::madeFiles() const {
  Files made;
  for (const char* part : {"work", "build"}) {
    for (auto& [name, bytes] : readLeftFolder(root_ / part)) {
      const bool isCMakesOwn = contains(name, "CMakeFiles/") && !contains(name, ".dir/");
      if (isMadeFile(bytes) && !request_.files.contains(name) && !isCMakesOwn)
        made[fs::path(part) / name] = std::move(bytes);
    }
  }
  return made;
}

Strings OwnBuild::takeCompiledSources() const {
  const Strings words = splitLines(readLeftFile(root_ / kCalls));
  fs::remove(root_ / kCalls);
  Strings sources;
  for (const std::string& word : words) {
    if (!isSource(word)) continue;
    const std::string path = replaceAll(fs::path(word).lexically_normal().string(), "../", "");
    // It is named from the top, or else from whichever folder that part of the build was in.
    Strings fitting;
    for (const auto& [name, text] : request_.files) {
      if (('/' + name).ends_with('/' + path) || work_ / name == path) fitting.push_back(name);
    }
    if (contains(fitting, path)) fitting = {path};
    if (fitting.size() == 1 && !contains(sources, fitting[0])) sources.push_back(fitting[0]);
  }
  return sources;
}

BuildResult OwnBuild::failure(const Outcome& outcome) const {
  const Rubric& rubric = compiler_.exercise().rubric;
  if (outcome.kind != Outcome::Kind::kExited)
    return {.limit = cat("The build with ", file_, ' ', describe(outcome, limitsOfBuild(rubric)))};
  if (contains(outcome.errors, " error: ") || contains(outcome.errors, "undefined reference") ||
      contains(outcome.errors, "multiple definition"))
    return {.errors = outcome.errors};
  const std::string hint =
      contains(outcome.errors, "missing separator")
          ? "\nIn a Makefile, each command must start with a tab, not with spaces."
          : "";
  return {.limit = cat("We could not build ", request_.target, " with ", file_, ". ", rubric.build,
                       " said:\n", indent(excerptOfEnds(trim(outcome.errors), 1500), 2), hint)};
}

BuildResult OwnBuild::build() {
  const Rubric& rubric = compiler_.exercise().rubric;
  if (file_.empty()) return {.limit = cat("There is no ", rubric.buildFile(), '.')};
  if (isCMake() && !std::exchange(isConfigured_, true)) {
    const Outcome outcome =
        runTool({"cmake", "-S", "work", "-B", "build", "-G", "Unix Makefiles", "-Wno-dev"});
    if (!outcome.succeeded()) return failure(outcome);
  }
  const Outcome outcome = makeTarget();
  if (!outcome.succeeded()) return failure(outcome);

  BuildResult result = {.sources = takeCompiledSources(), .warnings = outcome.errors};
  const Files made = madeFiles();
  const std::string program = findProgramIn(made);
  if (std::ranges::any_of(made, [](const auto& it) { return contains(it.first, ".so"); }))
    result.libraries = root_;
  if (program.empty())
    return {.limit = cat("The build with ", file_,
                         " ended well, but made no program with the name ", request_.target, '.')};
  // A copy, since the build may have left it closed to the user that runs it.
  const std::string& bytes = made.at(program);
  result.program = compiler_.newFolder() / "program";
  writeFile(result.program, bytes);
  fs::permissions(result.program, fs::perms(0755));
  result.isSanitized = contains(bytes, "__asan_init") || contains(bytes, "__tsan_init");
  result.waitsForTime = showsWaiting(bytes);
  if (!request_.standAlone && !contains(bytes, "PARLOR_SEED")) {
    result.doubts = {cat(file_, " did not link ", request_.target,
                         " with a C or C++ compiler. Is it the student's own program?")};
  }
  return result;
}

}  // namespace parlor
