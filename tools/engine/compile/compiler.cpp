#include "tools/engine/compile/compiler.h"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "tools/engine/base/tokens.h"
#include "tools/engine/base/wire.h"
#include "tools/engine/compile/precompiled.h"

namespace parlor {
namespace {

// Intake lets no folder of this name through.
constexpr std::string_view kOutputs = ".build/";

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

bool makesWarningsErrors(const Strings& flags) {
  return std::ranges::any_of(flags,
                             [](const std::string& it) { return it.starts_with("-Werror"); });
}

}  // namespace

Limits toolLimits(const Rubric& rubric) {
  return {.cpuSeconds = rubric.compiler.seconds, .memoryMb = 1024, .outputKb = 1024, .diskMb = 512};
}

std::string Compiler::Unit::key() const {
  return cat(source, '\n', join(command, " "), '\n', encode(parts));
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

Strings Compiler::commandFor(const std::string& source, Instrument instrument) const {
  const CompilerFlags& flags = exercise_.rubric.compiler;
  const Strings& own = isCSource(source) ? flags.c : flags.cpp;
  // After the system's folders, so that a student's limits.h cannot stand in for the library's.
  Strings command = {toolchain_.compilerFor(source), "-iquote.", "-idirafter."};
  append(command, toolchain_.always);
  append(command, toolchain_.fillUnset);
  if (!makesWarningsErrors(own)) append(command, plan::kWarnings);
  if (instrument == Instrument::kSanitizers) {
    append(command, plan::kSanitizers);
    command.emplace_back("-g1");
  }
  append(command, own);
  return command;
}

const Object& Compiler::compile(const std::string& source, Instrument instrument,
                                const Strings& moreFlags) {
  Unit unit = {source, filesNamedBy(source, files_), commandFor(source, instrument)};
  append(unit.command, moreFlags);
  const auto [entry, isNew] = objects_.try_emplace(unit.key());
  Object& object = entry->second;
  if (!isNew) return object;
  const bool apart = mayKeep(unit.parts);
  if (apart) object = compileApart(unit);
  // A macro can spell the name of a header in ways that `parts` misses.
  const bool lacksFile = contains(object.messages, "fatal error: ");
  if (!apart || (object.failed() && lacksFile)) object = compileIn(folder(), unit);
  if (!object.failed()) object.symbols = readSymbols(readFile(folder() / object.file));
  return object;
}

const Object& Compiler::compileRuntime(const std::string& name) {
  const auto [entry, isNew] = objects_.try_emplace(cat(kOutputs, name));
  Object& object = entry->second;
  if (!isNew) return object;
  const Files runtime = readFolder(kitPath("tools/engine/runtime"));
  object = compileApart({name, filesNamedBy(name, runtime), {toolchain_.compilerFor(name)}});
  if (object.failed()) {
    throw std::runtime_error(cat(name, " does not compile: ", object.messages, object.limit));
  }
  return object;
}

bool Compiler::mayKeep(const Files& parts) const {
  if (caches_.objects.empty()) return false;
  return caches_.isPrivate || std::ranges::all_of(parts, [&](const auto& part) {
           const auto holds = [&](const Files& own) {
             return own.contains(part.first) && own.at(part.first) == part.second;
           };
           return holds(exercise_.starter) || holds(exercise_.reference) || holds(trusted_);
         });
}

// In a folder that holds only the unit's parts, so that nothing else can get into what is kept.
Object Compiler::compileApart(const Unit& unit) {
  const Cache cache(caches_.objects);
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
  const Object object = {.source = unit.source, .file = newName(".o"), .messages = kept->warnings};
  writeFile(folder() / object.file, kept->bytes);
  return object;
}

Object Compiler::compileIn(const fs::path& place, const Unit& unit) {
  // A compiler would take -x.c for an option, and @x.c for a file of options.
  const bool looksLikeOption = contains("-@", unit.source.substr(0, 1));
  Strings command = unit.command;
  append(command, {"-c", looksLikeOption ? "./" + unit.source : unit.source});
  if (const fs::path header = precompiledFor(unit); !header.empty()) {
    Strings quick = command;
    append(quick, {"-include", header});
    const Object object = produce(place, unit.source, quick, ".o");
    // Errors are made again without it, so that they read the same for everyone.
    if (!object.failed() || !object.limit.empty()) return object;
  }
  return produce(place, unit.source, command, ".o");
}

fs::path Compiler::precompiledFor(const Unit& unit) const {
  if (isCSource(unit.source) || caches_.headers.empty() || !toolchain_.precompiles) return {};
  // With -I or -include among the rubric's flags, the includes may mean other files.
  for (const std::string& flag : exercise_.rubric.compiler.cpp) {
    if (lowerCase(flag).starts_with("-i")) return {};
  }
  const std::string includes = openingIncludes(unit.source, unit.parts);
  if (includes.empty()) return {};
  const PrecompiledHeaders headers = {caches_.headers, confinement_, toolchain_,
                                      toolLimits(exercise_.rubric)};
  return headers.headerFor(includes, unit.command);
}

Object Compiler::produce(const fs::path& place, const std::string& source, Strings command,
                         std::string_view ending) {
  const std::string output = newName(ending);
  append(command, {"-o", output});
  Paths readable = toolchain_.folders;
  readable.push_back(caches_.headers);
  const Outcome outcome =
      run(confinement_.tool(std::move(command), place, toolLimits(exercise_.rubric), readable));
  blameMachineIfAtFault(outcome, place);
  Object object = {.source = source, .messages = outcome.errors};
  if (outcome.succeeded()) {
    object.file = output;
    return object;
  }
  fs::remove(place / output);
  const Outcome::Kind cause = causeOf(outcome);
  if (cause != Outcome::Kind::kExited && cause != Outcome::Kind::kOutput) {
    object.limit = cat("The compiler could not finish ", source, " (", verdictOf(cause),
                       "). Look for a file that includes itself, a huge array with initial values,"
                       " or a template, macro or constexpr function that never ends.");
  }
  return object;
}

Object Compiler::link(const Objects& objects, const Strings& flags, Instrument instrument) {
  const bool allC = std::ranges::all_of(objects, [](auto* it) { return isCSource(it->source); });
  Strings command = {allC ? toolchain_.c : toolchain_.cpp, "-pthread"};
  append(command, toolchain_.linking);
  if (instrument == Instrument::kSanitizers) {
    append(command, plan::kSanitizers);
    append(command, plan::kSanitizerLinkFlags);
  }
  for (const Object* object : objects) command.push_back(object->file);
  append(command, flags);
  append(command, exercise_.rubric.compiler.link);
  Object program = produce(folder(), objects[0]->source, command, "");
  if (!program.failed()) fs::permissions(folder() / program.file, fs::perms(0755));
  for (const Object* object : objects) {
    program.messages = replaceAll(program.messages, object->file, object->source);
  }
  return program;
}

std::string Compiler::newName(std::string_view ending) { return cat(kOutputs, ++outputs_, ending); }

}  // namespace parlor
