#include "tools/compile/compiler.h"

#include <algorithm>
#include <csignal>

#include "tools/model/submission.h"

namespace parlor {
namespace {

// Intake lets no folder of this name through.
constexpr std::string_view kOutputs = ".build/";
constexpr const char* kSanitizers = "-fsanitize=address,bounds,null,return,integer-divide-by-zero";

void append(Strings& words, const Strings& more) {
  words.insert(words.end(), more.begin(), more.end());
}

// The submission's files that preprocessed text came from, by its `# 12 "name"` lines.
std::set<std::string> filesIn(std::string_view preprocessed) {
  std::set<std::string> names;
  for (size_t at = 0; (at = preprocessed.find("\n# ", at)) != std::string_view::npos; ++at) {
    // Comments are kept, and one in <sys/cdefs.h> has a line that starts with "# define".
    if (preprocessed.substr(at + 3, 1).find_first_of("0123456789") != 0) continue;
    const size_t start = preprocessed.find('"', at) + 1;
    if (start == 0 || start == preprocessed.size() || contains("/<", preprocessed.substr(start, 1)))
      continue;
    const std::string_view name = preprocessed.substr(start, preprocessed.find('"', start) - start);
    names.insert(fs::path(name).lexically_normal());
  }
  return names;
}

// The files whose text can reach the compiler through `source`, erring towards too many: any whose
// name it or they mention.
Files mentionedBy(const std::string& source, const Files& files) {
  Files found = {{source, files.at(source)}};
  for (Strings unread = {source}; !unread.empty();) {
    const std::string& text = files.at(unread.back());
    unread.pop_back();
    for (const auto& [name, contents] : files) {
      if (!found.contains(name) && contains(text, fs::path(name).filename().string())) {
        found[name] = contents;
        unread.push_back(name);
      }
    }
  }
  return found;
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
                   std::string version)
    : exercise_(exercise),
      sandbox_(sandbox),
      cache_(cache),
      version_(std::move(version)),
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

Strings Compiler::commandFor(const std::string& source, bool sanitize) const {
  const bool isC = isCSource(source);
  Strings command = {isC ? "gcc" : "g++", "-pipe", "-fmax-errors=10", "-iquote.", "-idirafter."};
  // A variable that was never set then holds the same rubbish each time.
  const std::string major = split(splitWords(version_).back(), '.')[0];
  if (parseInteger(major) >= 12) command.emplace_back("-ftrivial-auto-var-init=pattern");
  if (sanitize) append(command, {kSanitizers, "-g1", "-D_GLIBCXX_ASSERTIONS"});
  append(command, isC ? exercise_.rubric.compiler.c : exercise_.rubric.compiler.cpp);
  command.push_back(contains("-@", source.substr(0, 1)) ? "./" + source : source);
  return command;
}

const Object& Compiler::compile(const std::string& source, bool sanitize) {
  const std::string key = cat(source, sanitize ? '+' : '-', hashFiles(mentionedBy(source, files_)));
  if (objects_.contains(key)) return objects_[key];
  Strings command = commandFor(source, sanitize);
  const std::string shared = sharingKey(source, command);
  command.emplace_back("-c");
  return objects_[key] = produceShared(source, command, shared);
}

const Object& Compiler::compileRuntime(const std::string& name) {
  const std::string source = cat(kOutputs, name);
  if (objects_.contains(source)) return objects_[source];
  const std::string text = readFile(kitPath("tools/runtime") / name);
  writeFile(folder() / source, text);
  const Strings command = {isCSource(name) ? "gcc" : "g++", "-c", source};
  Object object = produceShared(source, command, version_ + text);
  if (object.file.empty())
    throw std::runtime_error(cat(name, " does not compile: ", object.errors, object.limit));
  return objects_[source] = std::move(object);
}

// Nothing but the preprocessed text tells what went in: a student's file can stand in for a header.
std::string Compiler::sharingKey(const std::string& source, Strings command) {
  if (!isExercisesOwn(source)) return "";
  const std::string key = cat(version_, '\n', join(command, " "), '\n');
  append(command, {"-E", "-fdirectives-only", "-fno-working-directory"});
  const Object preprocessed = produce(source, command, newName(".i"));
  if (preprocessed.file.empty()) return "";
  const std::string text = readFile(folder() / preprocessed.file);
  fs::remove(folder() / preprocessed.file);
  const std::set<std::string> names = filesIn(text);
  const bool own =
      std::all_of(names.begin(), names.end(), [&](const auto& it) { return isExercisesOwn(it); });
  return own ? key + hashText(text) : "";
}

bool Compiler::isExercisesOwn(const std::string& name) const {
  const auto holds = [&](const Files& own) {
    return own.contains(name) && own.at(name) == files_.at(name);
  };
  return files_.contains(name) &&
         (holds(exercise_.starter) || holds(exercise_.reference) || holds(trusted_));
}

Object Compiler::produceShared(const std::string& source, const Strings& command,
                               const std::string& key) {
  Object object = {.source = source, .file = newName(".o")};
  std::optional<std::string> bytes = key.empty() ? std::nullopt : cache_.get(key);
  if (bytes) {
    writeFile(folder() / object.file, *bytes);
  } else {
    object = produce(source, command, object.file);
    if (object.file.empty()) return object;
    bytes = readFile(folder() / object.file);
    if (!key.empty()) cache_.put(key, *bytes);
  }
  object.symbols = readSymbols(*bytes);
  return object;
}

Object Compiler::produce(const std::string& source, Strings command, const std::string& output) {
  append(command, {"-o", output});
  const Limits limits = toolLimits(exercise_.rubric);
  const Outcome outcome = run(sandbox_.tool(std::move(command), folder(), limits));
  blameMachineIfAtFault(outcome, folder());
  if (outcome.succeeded()) return {.source = source, .file = output};
  fs::remove(folder() / output);
  Object failed = {.source = source, .errors = outcome.errors};
  if (outcome.kind != Outcome::Kind::kExited && outcome.kind != Outcome::Kind::kOutput) {
    failed.limit = cat("The compiler could not finish ", source, " (", verdictOf(outcome.kind),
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
  Object program = produce(objects[0]->source, command, newName(""));
  if (!program.file.empty()) fs::permissions(folder() / program.file, fs::perms(0755));
  for (const Object* object : objects)
    program.errors = replaceAll(program.errors, object->file, object->source);
  return program;
}

std::string Compiler::newName(std::string_view extension) {
  return cat(kOutputs, ++outputs_, extension);
}

}  // namespace parlor
