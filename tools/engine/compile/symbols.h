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
};

// Reads a 64-bit ELF object. A student can shape its bytes; what does not make sense is left out.
Symbols readSymbols(std::string_view object);

}  // namespace parlor
