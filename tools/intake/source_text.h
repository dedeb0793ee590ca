// The little that intake needs to know of C and C++ text. Safe on any bytes.
#pragma once

#include <functional>

#include "tools/base/text.h"

namespace parlor {

bool definesMain(std::string_view code);

// It includes a header that only C++ has, so it cannot compile as C.
bool includesCppHeader(std::string_view code);
// It has that, or something else that C programs hardly ever have.
bool looksLikeCpp(std::string_view code);

// The names in its #include "..." lines.
Strings quotedIncludes(std::string_view code);
// The code with each such name replaced by what `change` makes of it.
std::string changeIncludes(std::string_view code,
                           const std::function<std::string(const std::string&)>& change);

}  // namespace parlor
