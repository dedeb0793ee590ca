#include "tools/compile/compiler.h"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "tools/compile/precompiled.h"
#include "tools/model/submission.h"

namespace parlor {
namespace {

// Intake lets no folder of this name through.
constexpr std::string_view kOutputs = ".build/";
constexpr const char* kSanitizers = "-fsanitize=address,bounds,null,return,integer-divide-by-zero";

// The files that `source` may include, erring towards too many: any whose name it or they mention
// as an #include would.
Files mentionedBy(const std::string& source, const Files& files) {
  Files found = {{source, files.at(source)}};
  for (Strings unread = {source}; !unread.empty();) {
    const std::string& text = files.at(unread.back());
    unread.pop_back();
    for (const auto& [name, contents] : files) {
      const std::string base = fs::path(name).filename();
      if (!found.contains(name) && (contains(text, base + '"') || contains(text, base + '>'))) {
        found[name] = contents;
        unread.push_back(name);
      }
    }
  }
  return found;
}

// gcc's helpers do the work. When the kernel stops one at a limit, gcc says so and exits as it does
// for any error.
Outcome::Kind causeOf(const Outcome& outcome) {
  const auto stoppedBy = [&](int signal) {
    return contains(outcome.errors, cat(strsignal(signal), " signal terminated program"));
  };
  if (stoppedBy(SIGXCPU)) return Outcome::Kind::kTime;
  if (stoppedBy(SIGXFSZ)) return Outcome::Kind::kDisk;
  return outcome.kind;
}

}  // namespace

std::string compilerVersion(const Sandbox& sandbox) {
  const TemporaryFolder folder(sandbox.folder());
  const Outcome outcome = run(sandbox.tool({"g++", "--version"}, folder.path(), kProgramLimits));
  if (!outcome.succeeded() || outcome.output.empty()) {
    throw UsageError("g++ does not run in the sandbox: " + excerpt(outcome.errors, 500));
  }
  return splitLines(outcome.output)[0];
}

Limits toolLimits(const Rubric& rubric) {
  return {.cpuSeconds = rubric.compiler.seconds, .memoryMb = 1024, .outputKb = 1024, .diskMb = 512};
}

void blameMachineIfAtFault(const Outcome& outcome, const fs::path& folder) {
  if (outcome.succeeded()) return;
  constexpr uintmax_t kLeastSpace = 32 << 20;
  if (outcome.kind != Outcome::Kind::kDisk && fs::space(folder).available < kLeastSpace) {
    throw std::runtime_error(
        cat("the disk that holds ", fs::temp_directory_path().string(), " is full"));
  }
  if ((outcome.kind == Outcome::Kind::kCrashed && outcome.status == SIGKILL) ||
      contains(outcome.errors, ": fatal error: Killed signal terminated program")) {
    throw std::runtime_error("a process was killed from outside; is the machine short of memory?");
  }
}

Compiler::Compiler(const Exercise& exercise, const Sandbox& sandbox, const Cache& cache,
                   std::string version, fs::path headers)
    : exercise_(exercise),
      sandbox_(sandbox),
      cache_(cache),
      version_(std::move(version)),
      headers_(std::move(headers)),
      folder_(sandbox.folder(), "build-") {
  fs::create_directory(folder() / kOutputs);
}

void Compiler::setSources(const Files& files, const Files& trusted) {
  for (const auto& [name, contents] : files_) {
    if (!files.contains(name) || files.at(name) != contents) fs::remove(folder() / name);
  }
  for (const auto& [name, contents] : files) {
    if (!fs::exists(folder() / name)) writeFile(folder() / name, contents);
  }
  files_ = files;
  trusted_ = trusted;
}

Strings Compiler::compilerFor(const std::string& source, bool sanitize) const {
  const bool isC = isCSource(source);
  Strings command = {isC ? "gcc" : "g++", "-pipe", "-fmax-errors=10", "-iquote.", "-idirafter."};
  // A variable that was never set then holds the same rubbish each time.
  const std::string major = split(splitWords(version_).back(), '.')[0];
  if (parseInteger(major) >= 12) command.emplace_back("-ftrivial-auto-var-init=pattern");
  if (sanitize) append(command, {kSanitizers, "-g1", "-D_GLIBCXX_ASSERTIONS"});
  append(command, isC ? exercise_.rubric.compiler.c : exercise_.rubric.compiler.cpp);
  return command;
}

const Object& Compiler::compile(const std::string& source, bool sanitize,
                                const Strings& moreFlags) {
  Strings compiler = compilerFor(source, sanitize);
  append(compiler, moreFlags);
  const Files parts = mentionedBy(source, files_);
  const std::string key = cat(source, '\n', join(compiler, " "), hashFiles(parts));
  if (objects_.contains(key)) return objects_[key];
  Object object;
  if (std::all_of(parts.begin(), parts.end(),
                  [&](const auto& it) { return isExercisesOwn(it.first); })) {
    object = compileShared(source, parts, compiler, key);
  }
  if (object.file.empty() && object.limit.empty())
    object = compileIn(folder(), source, files_, compiler);
  return objects_[key] = withSymbols(std::move(object));
}

const Object& Compiler::compileRuntime(const std::string& name) {
  const std::string key = cat(kOutputs, name);
  if (objects_.contains(key)) return objects_[key];
  const Files parts = {{name, readFile(kitPath("tools/runtime") / name)}};
  Object object = compileShared(name, parts, {isCSource(name) ? "gcc" : "g++"}, hashFiles(parts));
  if (object.file.empty())
    throw std::runtime_error(cat(name, " does not compile: ", object.errors, object.limit));
  return objects_[key] = std::move(object);
}

bool Compiler::isExercisesOwn(const std::string& name) const {
  const auto holds = [&](const Files& own) {
    return own.contains(name) && own.at(name) == files_.at(name);
  };
  return holds(exercise_.starter) || holds(exercise_.reference) || holds(trusted_);
}

// It is compiled in a folder that holds only `parts`, so nothing of a student's can get into it.
Object Compiler::compileShared(const std::string& source, const Files& parts,
                               const Strings& compiler, const std::string& key) {
  std::optional<std::string> bytes = cache_.get(version_ + key);
  if (!bytes) {
    const TemporaryFolder clean(sandbox_.folder(), "build-");
    writeFolder(clean.path(), parts);
    fs::create_directory(clean.path() / kOutputs);
    const Object object = compileIn(clean.path(), source, parts, compiler);
    if (object.file.empty()) return object;
    bytes = readFile(clean.path() / object.file);
    cache_.put(version_ + key, *bytes);
  }
  const Object object = {.source = source, .file = newName(".o")};
  writeFile(folder() / object.file, *bytes);
  return object;
}

Object Compiler::compileIn(const fs::path& place, const std::string& source, const Files& files,
                           const Strings& compiler) {
  Strings command = compiler;
  append(command, {"-c", contains("-@", source.substr(0, 1)) ? "./" + source : source});
  const std::string includes =
      isCSource(source) || headers_.empty() ? "" : openingIncludes(source, files);
  // With -I or -include among the rubric's flags, the includes may mean other files.
  const std::string flags = " " + join(exercise_.rubric.compiler.cpp, " ");
  if (!includes.empty() && !contains(lowerCase(flags), " -i")) {
    const fs::path header =
        precompiledHeader(includes, compiler, headers_, sandbox_, toolLimits(exercise_.rubric));
    if (!header.empty()) {
      Strings quick = command;
      append(quick, {"-include", header});
      const Object object = produce(place, source, quick, newName(".o"));
      // Errors are made again without it, so that they read the same for everyone.
      if (!object.file.empty() || !object.limit.empty()) return object;
    }
  }
  return produce(place, source, command, newName(".o"));
}

Object Compiler::withSymbols(Object object) const {
  if (!object.file.empty()) object.symbols = readSymbols(readFile(folder() / object.file));
  return object;
}

Object Compiler::produce(const fs::path& place, const std::string& source, Strings command,
                         const std::string& output) {
  append(command, {"-o", output});
  const Outcome outcome =
      run(sandbox_.tool(std::move(command), place, toolLimits(exercise_.rubric), {headers_}));
  blameMachineIfAtFault(outcome, place);
  if (outcome.succeeded()) return {.source = source, .file = output};
  fs::remove(place / output);
  Object failed = {.source = source, .errors = outcome.errors};
  const Outcome::Kind cause = causeOf(outcome);
  if (cause != Outcome::Kind::kExited && cause != Outcome::Kind::kOutput) {
    failed.limit = cat("The compiler could not finish ", source, " (", verdictOf(cause),
                       "). Look for a file that includes itself, a huge array with initial values,"
                       " or a template, macro or constexpr function that never ends.");
  }
  return failed;
}

Object Compiler::link(const std::vector<const Object*>& objects, const Strings& libraries,
                      bool sanitize) {
  const bool allC = std::all_of(objects.begin(), objects.end(),
                                [](const Object* it) { return isCSource(it->source); });
  Strings command = {allC ? "gcc" : "g++", "-pthread", "-fno-use-linker-plugin"};
  if (fs::exists("/usr/bin/ld.gold")) command.emplace_back("-fuse-ld=gold");  // Twice as quick.
  if (sanitize) command.emplace_back(kSanitizers);
  for (const Object* object : objects) command.push_back(object->file);
  append(command, libraries);
  append(command, exercise_.rubric.compiler.link);
  Object program = produce(folder(), objects[0]->source, command, newName(""));
  if (!program.file.empty()) fs::permissions(folder() / program.file, fs::perms(0755));
  for (const Object* object : objects)
    program.errors = replaceAll(program.errors, object->file, object->source);
  return program;
}

std::string Compiler::newName(std::string_view extension) {
  return cat(kOutputs, ++outputs_, extension);
}

}  // namespace parlor
