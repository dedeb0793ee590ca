// How the benchmark and the pages' tests start Chromium.
#pragma once

#include <unistd.h>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// With no window, and no traffic of its own.
inline Strings headlessChromium(const fs::path& program, const fs::path& profile) {
  Strings arguments = {program, "--user-data-dir=" + profile.string()};
  append(arguments,
         splitWords("--headless --disable-gpu --disable-quic --no-first-run --disable-sync "
                    "--disable-background-networking --disable-component-update"));
  if (geteuid() == 0) arguments.emplace_back("--no-sandbox");  // It does not start as root without.
  return arguments;
}

}  // namespace parlor
