// Builds a program with the work's own Makefile or CMakeLists.txt, which is student code like any.
//
// The build finds Parlor's scripts in place of cc, g++ and the like. They call the rubric's
// compiler, add what makes a run repeatable, and note what they were asked.
#pragma once

#include <optional>

#include "tools/engine/compile/program.h"

namespace parlor {

class OwnBuild {
 public:
  // Lays the request's files out in a new folder, which lasts as long as the compiler.
  OwnBuild(Compiler& compiler, BuildRequest request);

  // Brings the request's target up to date. The result's `sources` are those that were compiled
  // now.
  BuildResult build();

  Outcome clean();
  Files madeFiles() const;  // The objects, libraries and programs that are there now.
  fs::file_time_type timeOfProgram() const;
  const Files& files() const { return request_.files; }  // Those that it was given.
  const fs::path& folder() const { return work_; }

 private:
  void writeWrappers() const;
  Outcome runTool(const Strings& arguments) const;
  Outcome make(const Strings& words) const;
  Outcome makeTarget() const;
  std::string findProgramIn(const Files& made) const;
  Strings takeCompiledSources() const;
  BuildResult failure(const Outcome& outcome) const;
  bool isCMake() const { return compiler_.exercise().rubric.build == "cmake"; }

  Compiler& compiler_;
  BuildRequest request_;
  std::string file_;  // The build file.
  fs::path root_;     // Holds bin/, work/, and for CMake build/.
  fs::path work_;
  bool isConfigured_ = false;
};

}  // namespace parlor
