#pragma once

#include <set>
#include <string>
#include <string_view>

namespace parlor {

// The names that an object file offers to others, and those that it needs.
struct Symbols {
  std::set<std::string> defined;
  std::set<std::string> inlined;  // Defined weakly, as inline functions and templates are.
  std::set<std::string> needed;
  bool runsBeforeMain = false;  // It has a global variable with a constructor.
};

// Reads a 64-bit ELF object. A student can shape its bytes; what does not make sense is left out.
Symbols readSymbols(std::string_view object);

// The object with its main as a weak symbol of another name, so that any number may be linked.
std::string withMainRenamed(std::string object);

// The object with each of these symbols without its first letter, whether it defines or needs them.
std::string withSymbolsRenamed(std::string object, const std::set<std::string>& names);

// "twice(int)" for "_Z5twicei"; and the same for each such word of a text.
std::string demangled(const std::string& symbol);
std::string demangledText(std::string_view text);

}  // namespace parlor
