// What valgrind and ThreadSanitizer found, in words that a first-year student can act on.
#pragma once

#include "tools/engine/explain/places.h"
#include "tools/engine/model/rubric.h"

namespace parlor {

struct FoundFault {
  Fault kind = Fault::kLeak;
  Place place;   // Where it shows.
  Place origin;  // Where the unset value was made, or the other access of a race.
};

// The first of each kind. With `printsOnly`, the program wrote no file, so an unset byte that it
// wrote was output and not a struct's padding.
std::vector<FoundFault> faultsIn(std::string_view log, const Files& sources, bool printsOnly);

// The variable that the compiler's warnings blame for this unset value, or "".
std::string unsetVariable(const FoundFault& fault, std::string_view warnings, const Files& sources);

std::string explainFault(const FoundFault& fault, const std::string& variable,
                         const Files& sources);

}  // namespace parlor
