// Turns sources into objects, and objects into a program, under whatever confinement it is given.
#pragma once

#include "tools/engine/compile/cache.h"
#include "tools/engine/compile/symbols.h"
#include "tools/engine/model/job.h"
#include "tools/engine/process/confinement.h"

namespace parlor {

Limits toolLimits(const Rubric& rubric);

// What is built into a program to watch it run.
enum class Instrument { kNone, kSanitizers };

struct Object {
  std::string source;
  std::string file;      // In the compiler's folder; empty if the source did not compile.
  std::string messages;  // What the compiler printed: errors, or else warnings.
  std::string limit;     // In plain words, if the compiler was stopped at one.
  Symbols symbols;

  bool failed() const { return file.empty(); }
};

using Objects = std::vector<const Object*>;

class Compiler {
 public:
  // All three must outlive this.
  Compiler(const Exercise& exercise, const Toolchain& toolchain, const Confinement& confinement,
           BuildCaches caches = {});

  // Makes the folder hold these files. `trusted` are those that the suite itself brought.
  void setSources(const Files& files, const Files& trusted);

  // Compiles each text once. An object is shared with other students, through the cache, only if
  // every file that went into it is the exercise's own.
  const Object& compile(const std::string& source, Instrument instrument,
                        const Strings& moreFlags = {});

  // The same for a file of tools/engine/runtime, which the exercise's flags do not apply to.
  const Object& compileRuntime(const std::string& name);

  // Links objects. The result's `file` is the program.
  Object link(const Objects& objects, const Strings& flags, Instrument instrument);

  const Exercise& exercise() const { return exercise_; }
  const fs::path& folder() const { return folder_.path(); }

 private:
  // One run of the compiler.
  struct Unit {
    std::string source;
    Files parts;      // The source, and the files that it may include.
    Strings command;  // Without the source.

    std::string key() const;
  };

  Strings commandFor(const std::string& source, Instrument instrument) const;
  bool mayKeep(const Files& parts) const;
  Object compileApart(const Unit& unit);
  Object compileIn(const fs::path& place, const Unit& unit);
  fs::path precompiledFor(const Unit& unit) const;
  Object produce(const fs::path& place, const std::string& source, Strings command,
                 std::string_view ending);
  std::string newName(std::string_view ending);

  const Exercise& exercise_;
  const Toolchain& toolchain_;
  const Confinement& confinement_;
  BuildCaches caches_;
  TemporaryFolder folder_;
  Files files_;
  Files trusted_;
  std::map<std::string, Object> objects_;  // By Unit::key().
  int outputs_ = 0;
};

}  // namespace parlor
