#include "tools/engine/compile/compiler.h"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/frameworks.h"
#include "tools/engine/compile/missing_returns.h"
#include "tools/engine/compile/precompiled.h"
#include "tools/engine/process/parallel.h"
#include "tools/engine/process/shortage.h"

namespace parlor {
namespace {

// Intake lets no folder of this name through.
constexpr std::string_view kOutputs = ".build/";
constexpr double kRuntimeSeconds = 300;  // Catch2's main is slow to compile, but only once.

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

Limits toolLimits(const Rubric& rubric) {
  return {.cpuSeconds = rubric.compiler.seconds, .memoryMb = 1024, .outputKb = 1024, .diskMb = 512};
}

const std::string& runtimeFile(const std::string& name) {
  static const Files kAll = {
#include "tools/engine/runtime/texts.inc"
  };
  return kAll.at(name);
}

std::string Compiler::Unit::key() const {
  return cat(source, '\n', join(command, " "), '\n', asKey(parts), asKey(library),
             input.value_or(""));
}

Compiler::Compiler(const Exercise& exercise, const Toolchain& toolchain,
                   const Confinement& confinement, BuildCaches caches)
    : exercise_(exercise),
      toolchain_(toolchain),
      confinement_(confinement),
      caches_(std::move(caches)),
      folder_(confinement.folder(), "build-") {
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

Compiler::Unit Compiler::unitFor(const std::string& source, Files parts,
                                 Instrument instrument) const {
  const auto isExercisesOwn = [&](const auto& part) {
    const auto holds = [&](const Files& own) {
      return own.contains(part.first) && own.at(part.first) == part.second;
    };
    return holds(exercise_.starter) || holds(exercise_.reference) || holds(trusted_);
  };
  Unit unit = {.source = source,
               .command = compileCommand(toolchain_, exercise_.rubric.compiler, source, instrument),
               .mayKeep = caches_.isPrivate || std::ranges::all_of(parts, isExercisesOwn),
               .limits = toolLimits(exercise_.rubric)};
  append(unit.command, includeFlags(parts));
  unit.parts = std::move(parts);
  return unit;
}

const Object& Compiler::compile(const std::string& source, Instrument instrument) {
  const Files parts = filesNamedBy(source, files_);
  if (refusesWarnings(exercise_.rubric.compiler, source) && !trusted_.contains(source)) {
    const Object& verdict = compileOnce(unitFor(source, parts, Instrument::kAsTheCourse));
    if (verdict.failed()) return verdict;
  }
  const Object& object = compileOnce(unitFor(source, parts, instrument));
  if (instrument != Instrument::kSanitizers || !isCSource(source) || object.failed()) return object;
  const std::optional<std::string> code = withReturnsChecked(source, files_, object.messages);
  if (!code) return object;
  const Object& checked =
      compile(Text{.name = source, .code = *code, .isTrusted = false}, instrument);
  return checked.failed() ? object : checked;
}

Objects Compiler::compile(const Strings& sources, Instrument instrument) {
  Objects objects(sources.size());
  inParallel(sources.size(), caches_.isPrivate ? availableCores() : 1,
             [&](size_t i) { objects[i] = &compile(sources[i], instrument); });
  return objects;
}

const Object& Compiler::compile(const Text& text, Instrument instrument) {
  Files parts = filesNamedIn(text.code, files_);
  if (!text.isTrusted) std::erase_if(parts, [](const auto& it) { return isSource(it.first); });
  const auto compileFor = [&](Instrument purpose) {
    Unit unit = unitFor(text.name, parts, purpose);
    unit.input = text.code;
    unit.library = text.library;
    unit.mayKeep &= text.isTrusted || caches_.isPrivate;
    unit.isSealed = !text.isTrusted;
    return &compileOnce(unit);
  };
  const Object& object = *compileFor(instrument);
  // Code that is all in headers meets the rubric's -Werror only here.
  if (object.failed() || !refusesWarnings(exercise_.rubric.compiler, text.name)) return object;
  const bool hasOwnWarning =
      std::ranges::any_of(splitLines(object.messages), [&](const std::string& line) {
        return contains(line, ": warning: ") &&
               parts.contains(fs::path(split(line, ':')[0]).lexically_normal());
      });
  const Object& verdict = hasOwnWarning ? *compileFor(Instrument::kAsTheCourse) : object;
  return verdict.failed() ? verdict : object;
}

const Object& Compiler::compileRuntime(const std::string& name, const Files& library,
                                       const std::string& more) {
  Unit unit = {
      .source = name,
      .parts = {{name, runtimeFile(name) + more}, {"report.h", runtimeFile("report.h")}},
      .library = library,
      .command = {toolchain_.compilerFor(name), isCSource(name) ? "-std=gnu11" : "-std=gnu++17"},
      .mayKeep = more.empty(),
      .isSealed = true,
      .limits = toolLimits(exercise_.rubric)};
  unit.limits.cpuSeconds = kRuntimeSeconds;
  const Object& object = compileOnce(unit);
  if (!object.failed()) return object;
  for (const Framework& framework : frameworks()) {
    if (framework.main != name || !contains(object.messages, "fatal error: ")) continue;
    throw UsageError(
        "The tests need a library that is not installed. On Debian or Ubuntu, type:\n  sudo "
        "apt-get install " +
        framework.package);
  }
  throw std::runtime_error(
      cat(name, " does not compile: ", excerpt(object.messages, 2000), object.limit));
}

const Object& Compiler::compileOnce(const Unit& unit) {
  std::unique_lock lock(objectsLock_);
  const auto [entry, isNew] = objects_.try_emplace(unit.key());
  lock.unlock();  // Threads work on different sources.
  Object& object = entry->second;
  if (!isNew) return object;
  const bool apart = unit.isSealed || (unit.mayKeep && !caches_.objects.empty());
  if (apart) object = compileApart(unit);
  // A macro can spell the name of a header in ways that `parts` misses.
  const bool lacksFile = object.failed() && contains(object.messages, "fatal error: ");
  if (!apart || (lacksFile && !unit.isSealed)) object = compileIn(folder(), unit);
  if (!object.failed()) object.symbols = readSymbols(readFile(folder() / object.file));
  return object;
}

// In a folder that holds only the unit's parts, so that nothing else can get into what is kept.
Object Compiler::compileApart(const Unit& unit) {
  const Cache cache(unit.mayKeep ? caches_.objects : "");
  const std::string key = toolchain_.version + unit.key();
  const Descriptor held = cache.hold(key);
  std::optional<std::string> kept = cache.get(key);  // The messages, a zero byte, and the object.
  if (!kept) {
    const TemporaryFolder clean(confinement_.folder(), "build-");
    writeFolder(clean.path(), unit.parts);
    fs::create_directory(clean.path() / kOutputs);
    Object object = compileIn(clean.path(), unit);
    // A missing header or a limit may be the machine's doing, so that is tried again next time.
    const bool isOwnError = object.limit.empty() && !contains(object.messages, "fatal error: ");
    if (object.failed() && !(caches_.isPrivate && isOwnError)) return object;
    std::erase(object.messages, '\0');
    kept = cat(object.messages, '\0', object.failed() ? "" : readFile(clean.path() / object.file));
    cache.put(key, *kept);
  }
  const size_t zero = kept->find('\0');
  Object object = {.source = unit.source, .messages = kept->substr(0, zero)};
  if (zero + 1 == kept->size()) return object;
  object.file = newName();
  writeFile(folder() / object.file, std::string_view(*kept).substr(zero + 1));
  return object;
}

Object Compiler::compileIn(const fs::path& place, const Unit& unit) {
  Strings command = unit.command;
  writeFolder(place / kLibraryFolder, unit.library);
  append(command, {"-isystem", std::string(kLibraryFolder), "-c"});
  if (unit.input) {
    append(command, {"-x", isCSource(unit.source) ? "c" : "c++", "-"});
  } else {
    // A compiler would take -x.c for an option, and @x.c for a file of options.
    command.push_back((contains("-@", unit.source.substr(0, 1)) ? "./" : "") + unit.source);
  }
  if (const fs::path header = precompiledFor(unit); !header.empty()) {
    Strings quick = command;
    append(quick, {"-include", header});
    const Object object = produce(place, unit, quick);
    // Errors are made again without it, so that they read the same for everyone.
    if (!object.failed() || !object.limit.empty()) return object;
  }
  return produce(place, unit, command);
}

fs::path Compiler::precompiledFor(const Unit& unit) const {
  if (isCSource(unit.source) || caches_.headers.empty() || !toolchain_.precompiles) return {};
  // With -I or -include among the rubric's flags, the includes may mean other files.
  for (const std::string& flag : exercise_.rubric.compiler.cpp) {
    if (lowerCase(flag).starts_with("-i")) return {};
  }
  Files files = unit.parts;
  if (unit.input) files[unit.source] = *unit.input;
  const std::string includes = openingIncludes(unit.source, files);
  if (includes.empty()) return {};
  // A student's includes change as they work. What two in a class share, the rest likely will.
  const long usesToPayOff = caches_.isPrivate ? 4 : 2;
  const PrecompiledHeaders headers = {caches_.headers, confinement_, toolchain_, unit.limits,
                                      usesToPayOff};
  return headers.headerFor(includes, unit.library, unit.command);
}

Object Compiler::produce(const fs::path& place, const Unit& unit, Strings command) {
  const std::string output = newName();
  append(command, {"-o", output});
  Paths readable = toolchain_.folders;
  readable.push_back(caches_.headers);
  Command tool = confinement_.tool(std::move(command), place, unit.limits, readable);
  append(*tool.environment, toolchain_.environment);
  const std::string killsBefore = outOfMemoryKills();
  const Outcome outcome = run(tool, unit.input.value_or(""));
  // The kernel may have killed the compiler's own child, which its status does not show.
  if (!outcome.succeeded() && outOfMemoryKills() != killsBefore)
    throw std::runtime_error("the machine ran out of memory while the compiler was running");
  blameMachineIfAtFault(outcome, place);
  Object object = {.source = unit.source, .messages = outcome.errors};
  if (outcome.succeeded()) {
    object.file = output;
    return object;
  }
  fs::remove(place / output);
  const Outcome::Kind cause = causeOf(outcome);
  if (cause != Outcome::Kind::kExited && cause != Outcome::Kind::kOutput) {
    object.limit = cat("The compiler could not finish ", unit.source, " (", verdictOf(cause),
                       "). Look for a file that includes itself, a huge array with initial values,"
                       " or a template, macro or constexpr function that never ends.");
  }
  return object;
}

// `how` tells this change from others of the same object.
const Object& Compiler::changed(const Object& object, const std::string& how,
                                const std::function<std::string(std::string)>& change) {
  const auto [entry, isNew] = objects_.try_emplace(cat(object.file, ' ', how), object);
  Object& copy = entry->second;
  if (!isNew) return copy;
  copy.file = newName();
  const std::string bytes = change(readFile(folder() / object.file));
  writeFile(folder() / copy.file, bytes);
  copy.symbols = readSymbols(bytes);
  return copy;
}

const Object& Compiler::withoutMain(const Object& object) {
  return object.symbols.defined.contains("main") ? changed(object, "main", withMainRenamed)
                                                 : object;
}

const Object& Compiler::withRenamed(const Object& object, const std::set<std::string>& symbols) {
  if (symbols.empty()) return object;
  return changed(object, join({symbols.begin(), symbols.end()}, " "),
                 [&](std::string bytes) { return withSymbolsRenamed(std::move(bytes), symbols); });
}

Object Compiler::link(const Objects& objects, const Strings& flags, Instrument instrument) {
  const bool allC = std::ranges::all_of(objects, [](auto* it) { return isCSource(it->source); });
  Strings command = {allC ? toolchain_.c : toolchain_.cpp, "-pthread", "-Wl,--no-demangle"};
  append(command, toolchain_.linking);
  for (const Object* object : objects) command.push_back(object->file);
  append(command, flags);
  append(command, exercise_.rubric.compiler.link);
  append(command, linkFlags(instrument));
  Object program = produce(
      folder(), {.source = objects[0]->source, .limits = toolLimits(exercise_.rubric)}, command);
  if (!program.failed()) fs::permissions(folder() / program.file, fs::perms(0755));
  for (const Object* object : objects)
    program.messages = replaceAll(program.messages, object->file, object->source);
  return program;
}

fs::path Compiler::newFolder() {
  const fs::path& made = otherFolders_.emplace_back(confinement_.folder(), "build-").path();
  fs::permissions(made, fs::perms(0755));
  return made;
}

std::string Compiler::newName() { return cat(kOutputs, ++outputs_, ".o"); }

}  // namespace parlor
