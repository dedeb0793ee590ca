#include "tools/engine/compile/compiler.h"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "tools/engine/base/tokens.h"
#include "tools/engine/base/wire.h"
#include "tools/engine/compile/precompiled.h"
#include "tools/engine/process/shortage.h"

namespace parlor {
namespace {

// Intake lets no folder of this name through.
constexpr std::string_view kOutputs = ".build/";
constexpr double kRuntimeSeconds = 300;  // Catch2's main is slow to compile, but only once.

// What the cache keeps of an object.
struct KeptObject {
  std::string bytes;
  std::string warnings;

  auto fields() { return std::tie(bytes, warnings); }
};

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
  static const Files kAll = readFolder(kitPath("tools/engine/runtime"));
  return kAll.at(name);
}

std::string Compiler::Unit::key() const {
  return cat(source, '\n', join(command, " "), '\n', encode(input), encode(parts), encode(library));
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
  return compileOnce(unitFor(source, parts, instrument));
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
  throw std::runtime_error(
      cat(name, " does not compile: ", excerpt(object.messages, 2000), object.limit));
}

const Object& Compiler::compileOnce(const Unit& unit) {
  const auto [entry, isNew] = objects_.try_emplace(unit.key());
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
  std::optional<KeptObject> kept = decode<KeptObject>(cache.get(key).value_or(""));
  if (!kept) {
    const TemporaryFolder clean(confinement_.folder(), "build-");
    writeFolder(clean.path(), unit.parts);
    fs::create_directory(clean.path() / kOutputs);
    const Object object = compileIn(clean.path(), unit);
    if (object.failed()) return object;
    kept = {readFile(clean.path() / object.file), object.messages};
    cache.put(key, encode(*kept));
  }
  const Object object = {.source = unit.source, .file = newName(), .messages = kept->warnings};
  writeFile(folder() / object.file, kept->bytes);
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
  const PrecompiledHeaders headers = {caches_.headers, confinement_, toolchain_, unit.limits};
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

const Object& Compiler::withoutMain(const Object& object) {
  if (!object.symbols.defined.contains("main")) return object;
  const auto [entry, isNew] = objects_.try_emplace(object.file, object);
  Object& changed = entry->second;
  if (!isNew) return changed;
  changed.file = newName();
  const std::string bytes = withMainRenamed(readFile(folder() / object.file));
  writeFile(folder() / changed.file, bytes);
  changed.symbols = readSymbols(bytes);
  return changed;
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

std::string Compiler::newName() { return cat(kOutputs, ++outputs_, ".o"); }

}  // namespace parlor
