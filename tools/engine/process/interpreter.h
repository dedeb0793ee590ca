// How an instructor's script is started.
#pragma once

#include "tools/engine/base/text.h"

namespace parlor {

// Its interpreter and that one's options, by its #! line or else by its ending: {"python3", "-u"}.
// A path becomes a bare name, since the script was written on another machine. Empty if it is no
// script.
Strings interpreterFor(const std::string& name, std::string_view text);

}  // namespace parlor
