#include <cstdio>

#include "tools/cli/commands.h"

namespace parlor {

void say(std::string_view text) {
  if (text.empty()) return;
  std::printf(text.ends_with('\n') ? "%s" : "%s\n", printable(text).c_str());
  std::fflush(stdout);
}

}  // namespace parlor
