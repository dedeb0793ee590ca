#include "tools/engine/base/kit.h"

#include <cerrno>

#include "tools/engine/base/system.h"

namespace parlor {
namespace {

fs::path findKit() {
  if (const fs::path home = environmentVariable("PARLOR_HOME"); !home.empty())
    return fs::absolute(home);
  const fs::path runfiles = cat(program_invocation_name, ".runfiles");
  for (const fs::path& folder :
       {runfiles / "parlor", fs::read_symlink("/proc/self/exe") += ".runfiles/parlor",
        fs::path(environmentVariable("TEST_SRCDIR")) / "parlor"}) {
    if (fs::exists(folder / "tools")) return fs::absolute(folder);
  }
  throw std::runtime_error("Parlor's own files are missing; install it again, or set PARLOR_HOME");
}

}  // namespace

fs::path kitPath(const fs::path& file) {
  static const fs::path kit = findKit();
  return file.empty() ? kit : kit / file;
}

Strings kitCommand(const fs::path& program) {
  const fs::path libraries = kitPath("libraries");
  if (!fs::exists(libraries) || !program.string().starts_with(kitPath().string())) return {program};
  return {libraries / "ld.so", "--library-path", libraries, program};
}

}  // namespace parlor
