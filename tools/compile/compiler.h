// Turns one source file into an object, in the sandbox.
#pragma once

#include "tools/compile/cache.h"
#include "tools/compile/symbols.h"
#include "tools/model/exercise.h"
#include "tools/sandbox/sandbox.h"

namespace parlor {

// "g++ (Debian 12.2.0-14) 12.2.0". Throws UsageError if there is no compiler.
std::string compilerVersion(const Sandbox& sandbox);

Limits toolLimits(const Rubric& rubric);

// Throws if a tool failed through no fault of the student's: a full disk, or a kill from outside.
void blameMachineIfAtFault(const Outcome& outcome, const fs::path& folder);

struct Object {
  std::string source;
  std::string file;    // In the compiler's folder; empty if the source did not compile.
  std::string errors;  // What the compiler printed then.
  std::string limit;   // In plain words, if the compiler was stopped at one.
  Symbols symbols;
};

class Compiler {
 public:
  // `headers` is where the suites of a run share precompiled headers; empty for nowhere.
  Compiler(const Exercise& exercise, const Sandbox& sandbox, const Cache& cache,
           std::string version, fs::path headers = {});

  // Makes the folder hold these files. `trusted` are those that the suite itself brought.
  void setSources(const Files& files, const Files& trusted);

  // Compiles each text once. An object is shared with other students, through the cache, only if
  // every file that went into it is the exercise's own.
  const Object& compile(const std::string& source, bool sanitize, const Strings& moreFlags = {});

  // The same for a file of tools/runtime, which the exercise's flags do not apply to.
  const Object& compileRuntime(const std::string& name);

  // Links objects. The result's `file` is the program.
  Object link(const std::vector<const Object*>& objects, const Strings& libraries, bool sanitize);

  const fs::path& folder() const { return folder_.path(); }

 private:
  Strings compilerFor(const std::string& source, bool sanitize) const;
  Object compileShared(const std::string& source, const Files& parts, const Strings& compiler,
                       const std::string& key);
  Object compileIn(const fs::path& place, const std::string& source, const Files& files,
                   const Strings& compiler);
  Object produce(const fs::path& place, const std::string& source, Strings command,
                 const std::string& output);
  Object withSymbols(Object object) const;
  bool isExercisesOwn(const std::string& name) const;
  std::string newName(std::string_view extension);

  const Exercise& exercise_;
  const Sandbox& sandbox_;
  const Cache& cache_;
  std::string version_;
  fs::path headers_;
  TemporaryFolder folder_;
  Files files_;
  Files trusted_;
  std::map<std::string, Object> objects_;
  int outputs_ = 0;
};

}  // namespace parlor
