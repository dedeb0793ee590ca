// Turns sources into objects, and objects into a program, under whatever confinement it is given.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <mutex>

#include "tools/engine/base/cache.h"
#include "tools/engine/compile/flags.h"
#include "tools/engine/compile/symbols.h"
#include "tools/engine/model/job.h"
#include "tools/engine/process/confinement.h"

namespace parlor {

Limits toolLimits(const Rubric& rubric);

// The text of a file of tools/engine/runtime.
const std::string& runtimeFile(const std::string& name);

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
  const Object& compile(const std::string& source, Instrument instrument);

  // The same for several, side by side where the caches are one student's, who is waiting.
  Objects compile(const Strings& sources, Instrument instrument);

  // A source that goes to the compiler's standard input.
  struct Text {
    std::string name;
    std::string code;
    Files library;  // Headers that it includes as it would the system's.
    // If not, it is a student's, and sees no other source: those may be the reference's.
    bool isTrusted = true;
  };
  const Object& compile(const Text& text, Instrument instrument);

  // A file of tools/engine/runtime, with `more` appended. The exercise's flags do not apply to it.
  const Object& compileRuntime(const std::string& name, const Files& library = {},
                               const std::string& more = "");

  // The object with its main, if it has one, out of the way of any other.
  const Object& withoutMain(const Object& object);

  // The object with other names for these symbols; see clashes.h.
  const Object& withRenamed(const Object& object, const std::set<std::string>& symbols);

  // Links objects. The result's `file` is the program. Its messages have the symbols mangled.
  Object link(const Objects& objects, const Strings& flags, Instrument instrument);

  fs::path newFolder();  // It goes away with the compiler.

  const Exercise& exercise() const { return exercise_; }
  const Toolchain& toolchain() const { return toolchain_; }
  const Confinement& confinement() const { return confinement_; }
  const fs::path& folder() const { return folder_.path(); }

 private:
  // One run of the compiler.
  struct Unit {
    std::string source;
    std::optional<std::string> input;  // Its text, if that is not among the parts.
    Files parts;                       // The files that it may need.
    Files library;
    Strings command;  // Without the source.
    bool mayKeep = false;
    bool isSealed = false;  // It never sees more than its parts.
    Limits limits;

    std::string key() const;
  };

  Unit unitFor(const std::string& source, Files parts, Instrument instrument) const;
  const Object& compileOnce(const Unit& unit);
  Object compileApart(const Unit& unit);
  Object compileIn(const fs::path& place, const Unit& unit);
  fs::path precompiledFor(const Unit& unit) const;
  Object produce(const fs::path& place, const Unit& unit, Strings command);
  const Object& changed(const Object& object, const std::string& how,
                        const std::function<std::string(std::string)>& change);
  std::string newName();

  const Exercise& exercise_;
  const Toolchain& toolchain_;
  const Confinement& confinement_;
  BuildCaches caches_;
  TemporaryFolder folder_;
  std::list<TemporaryFolder> otherFolders_;
  Files files_;
  Files trusted_;
  std::mutex objectsLock_;
  std::map<std::string, Object> objects_;  // By Unit::key().
  std::atomic<int> outputs_ = 0;
};

}  // namespace parlor
