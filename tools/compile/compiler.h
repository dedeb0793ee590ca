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
  Compiler(const Exercise& exercise, const Sandbox& sandbox, const Cache& cache,
           std::string version);

  // Makes the folder hold these files. `trusted` are those that the suite itself brought.
  void setSources(const Files& files, const Files& trusted);

  // Compiles each text once. An object is shared with other students, through the cache, only if
  // every file that went into it is the exercise's own.
  const Object& compile(const std::string& source, bool sanitize);

  // The same for a file of tools/runtime, which the exercise's flags do not apply to.
  const Object& compileRuntime(const std::string& name);

  // Links objects. The result's `file` is the program.
  Object link(const std::vector<const Object*>& objects, const Strings& libraries, bool sanitize);

  const fs::path& folder() const { return folder_.path(); }

 private:
  Strings commandFor(const std::string& source, bool sanitize) const;
  Object produce(const std::string& source, Strings command, const std::string& output);
  Object produceShared(const std::string& source, const Strings& command, const std::string& key);
  std::string sharingKey(const std::string& source, Strings command);
  bool isExercisesOwn(const std::string& name) const;
  std::string newName(std::string_view extension);

  const Exercise& exercise_;
  const Sandbox& sandbox_;
  const Cache& cache_;
  std::string version_;
  TemporaryFolder folder_;
  Files files_;
  Files trusted_;
  std::map<std::string, Object> objects_;
  int outputs_ = 0;
};

}  // namespace parlor
