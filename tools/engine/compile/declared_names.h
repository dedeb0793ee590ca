// The names that code declares outside functions and classes, read from its outline.
#pragma once

#include <set>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

struct DeclaredNames {
  std::set<std::string> defined;   // Functions, variables, types and templates; also "operator<<".
  std::set<std::string> promised;  // Declared with no body.
};

// Of the sources and headers among `files`.
DeclaredNames namesDeclaredIn(const Files& files);

// Whether this code, which need not compile, seems to define a linker's demangled symbol.
bool mayDefine(std::string_view code, const std::string& symbol);

// The symbol's own word: roll for "Die::roll(int)", and Die for "vtable for Die".
std::string wordOfSymbol(const std::string& symbol);

}  // namespace parlor
