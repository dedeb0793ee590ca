#include "tools/engine/process/toolchain.h"

#include "tools/engine/process/confinement.h"

namespace parlor {
namespace {

// ccache's stand-ins need a cache to write to, which the sandbox does not give.
fs::path findCompiler(const std::string& name) {
  for (const std::string& folder : split(cat(environmentVariable("PATH"), ':', kSystemPath), ':')) {
    const fs::path path = fs::absolute(fs::path(folder) / name);
    std::error_code closed;  // PATH may name a folder that this user cannot enter.
    if (fs::is_regular_file(path, closed) && fs::canonical(path).filename() != "ccache")
      return path;
  }
  throw UsageError(
      cat(name,
          " is not installed, or not on PATH. On Debian or Ubuntu, type:\n  sudo apt-get install ",
          name));
}

// The sandbox opens these folders, so "." and a home folder are not taken.
Strings foldersIn(const char* variable) {
  Strings folders = split(environmentVariable(variable), ':');
  std::erase_if(folders, [](const std::string& it) {
    std::error_code closed;
    const std::string name = fs::path(it + '/').parent_path().filename();
    return !it.starts_with('/') || !(name.starts_with("lib") || name == "include") ||
           !fs::is_directory(it, closed);
  });
  return folders;
}

std::string ask(const fs::path& compiler, const std::string& question) {
  const Strings environment = {"LD_LIBRARY_PATH=" + join(foldersIn("LD_LIBRARY_PATH"), ":")};
  const Outcome outcome = run({.arguments = {compiler, question}, .environment = environment});
  if (!outcome.succeeded() || outcome.output.empty()) {
    throw UsageError(cat(compiler.string(), " does not run: ", excerpt(outcome.errors, 500)));
  }
  return splitLines(outcome.output)[0];
}

// For a compiler that is not the system's, such as one from `module load`.
void addOwnFolders(Toolchain& toolchain) {
  const fs::path prefix = fs::canonical(toolchain.cpp).parent_path().parent_path();
  if (prefix == "/usr" || prefix.string().starts_with("/usr/lib/")) return;
  const std::string machine = ask(toolchain.cpp, "-dumpmachine");
  for (const std::string& part : Strings{"bin", "include", "lib", "lib64", "libexec", machine}) {
    if (fs::exists(prefix / part)) toolchain.folders.push_back(prefix / part);
  }
  for (const char* variable :
       {"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
    const Strings folders = foldersIn(variable);
    toolchain.folders.insert(toolchain.folders.end(), folders.begin(), folders.end());
    if (!folders.empty()) toolchain.environment.push_back(cat(variable, '=', join(folders, ":")));
  }
  toolchain.linking.push_back(
      cat("-Wl,-rpath,", prefix.string(), "/lib64:", prefix.string(), "/lib"));
}

}  // namespace

Toolchain findToolchain(const std::string& wanted) {
  // For a machine whose usual one is too old, such as Gradescope's.
  const std::string name = wanted == "gcc" ? environmentVariable("PARLOR_GCC", wanted) : wanted;
  const bool clang = contains(name, "clang");
  const std::string c = replaceAll(replaceAll(name, "clang++", "clang"), "g++", "gcc");
  const std::string cpp = clang ? replaceAll(c, "clang", "clang++") : replaceAll(c, "gcc", "g++");
  Toolchain toolchain = {.cpp = findCompiler(cpp), .precompiles = !clang};
  toolchain.c = findCompiler(c);  // Second, since installing the other brings this one along.
  toolchain.version = ask(toolchain.cpp, "--version");
  const auto major = parseInteger(split(ask(toolchain.cpp, "-dumpversion"), '.')[0]);
  toolchain.always = {"-pipe"};
  if (clang || major >= 12) toolchain.fillUnset = {"-ftrivial-auto-var-init=pattern"};
  // g++ is quicker if it need not free memory until it has 400 MB.
  toolchain.always.emplace_back(clang ? "-ferror-limit=0" : "--param=ggc-min-heapsize=400000");
  // Else a function that lacks its `return` would crash in every test, and not in just one.
  if (!clang && major >= 13) toolchain.always.emplace_back("-fno-unreachable-traps");
  if (!clang && major >= 14) toolchain.forC = {"-fpermissive"};
  if (!clang) toolchain.linking = {"-fno-use-linker-plugin"};
  addOwnFolders(toolchain);
  if (toolchain.folders.empty() && fs::exists("/usr/bin/ld.gold")) {
    toolchain.linking.emplace_back("-fuse-ld=gold");  // Twice as quick.
  }
  return toolchain;
}

}  // namespace parlor
