// A file of tests, made ready for the compiler without ever being on disk beside a student's code,
// where an #include or .incbin could read it.
#pragma once

#include "tools/engine/compile/request.h"

namespace parlor {

class TestFile {
 public:
  // `sources` are the entry and the headers that are as secret.
  TestFile(std::string entry, Files sources, const BuildRequest& request);

  // One text, with those headers in it. Lines keep their numbers and their file's name.
  std::string text() const;

  // Takes out each function that these errors of the compiler are in, so that the rest may compile.
  // It then calls parlor_missing(N), where gaps[N] are its errors. Returns false if an error is in
  // no such function or declaration, as one in the student's header is.
  bool cutOut(std::string_view errors, Strings& gaps);

 private:
  std::string inlined(const std::string& name, Strings open) const;

  std::string entry_;
  Files sources_;
  bool isCut_ = false;
};

// One of the framework's macros that these files define or undefine, or "".
std::string redefinedMacro(const Files& files, const Framework& framework);

}  // namespace parlor
