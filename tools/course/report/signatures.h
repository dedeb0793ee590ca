// What tells who wrote something by its shape alone, whatever the name.
#pragma once

#include "tools/engine/base/text.h"

namespace parlor {

inline constexpr std::string_view kHiddenName = "▒▒▒";

// The line with kHiddenName for what follows a label such as "Author:", for each e-mail address,
// and for the name of each home folder.
std::string withoutSignatures(std::string_view line);

}  // namespace parlor
