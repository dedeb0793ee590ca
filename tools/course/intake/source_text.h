// Tells C from C++. Safe on any bytes.
#pragma once

#include "tools/engine/base/text.h"
#include "tools/engine/base/tokens.h"

namespace parlor {

// It includes a header that only C++ has, so it cannot compile as C.
bool includesCppHeader(std::string_view code);

// It has that, or something else that C programs hardly ever have.
bool looksLikeCpp(std::string_view code);

// The names in its #include "..." lines.
Strings quotedIncludes(std::string_view code);

}  // namespace parlor
