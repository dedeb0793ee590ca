// The sanitizers stop a C++ function that ends without returning its value, but not a C function,
// since there it is wrong only if the caller uses that value.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/engine/base/files.h"

namespace parlor {

// The C source, with the sanitizer's own stop before the last } of each function that the
// compiler's `warnings` say may end there, if all its callers use the value. No line moves.
// Nothing if there is no such function.
std::optional<std::string> withReturnsChecked(const std::string& source, const Files& files,
                                              std::string_view warnings);

}  // namespace parlor
