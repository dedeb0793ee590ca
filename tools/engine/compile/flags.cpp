#include "tools/engine/compile/flags.h"

#include <algorithm>
#include <set>

namespace parlor {
namespace {

bool isWerror(const std::string& flag) { return flag.starts_with("-Werror"); }

bool asksForWarnings(const std::string& flag) {
  return flag.starts_with("-W") && !flag.starts_with("-Wno-");
}

}  // namespace

Strings compileCommand(const Toolchain& toolchain, const CompilerFlags& flags,
                       std::string_view source, Instrument instrument) {
  Strings own = isCSource(source) ? flags.c : flags.cpp;
  Strings command = {toolchain.compilerFor(source)};
  append(command, toolchain.always);
  if (isCSource(source)) append(command, toolchain.forC);
  if (instrument == Instrument::kAsTheCourse) {
    if (std::ranges::none_of(own, asksForWarnings)) append(command, plan::kWarnings);
    append(command, own);
    return command;
  }
  std::erase_if(own, isWerror);  // A compile of kAsTheCourse decides that.
  append(command, plan::kWarnings);
  append(command, own);
  if (instrument == Instrument::kValgrind || instrument == Instrument::kUnsetNames) {
    // valgrind cannot run a program that has a sanitizer, and reads only the older DWARF.
    std::erase_if(command, [](const std::string& it) { return it.starts_with("-fsanitize"); });
    append(command,
           instrument == Instrument::kValgrind ? Strings{"-O0", "-gdwarf-4"} : Strings{"-O2"});
    return command;
  }
  append(command, toolchain.fillUnset);
  if (instrument == Instrument::kSanitizers) append(command, plan::kSanitizers);
  if (instrument == Instrument::kSanitizers) command.emplace_back("-fno-pie");  // As it is linked.
  if (instrument == Instrument::kRaces) append(command, {"-fno-sanitize=all", "-fsanitize=thread"});
  if (instrument == Instrument::kSanitizers || instrument == Instrument::kRaces)
    command.emplace_back("-g1");
  return command;
}

Strings linkFlags(Instrument instrument) {
  if (instrument == Instrument::kValgrind) return {"-fno-sanitize=all"};
  // At a fixed address, the program itself is never where ThreadSanitizer cannot have it.
  if (instrument == Instrument::kRaces)
    return {"-fno-sanitize=all", "-fsanitize=thread", "-no-pie"};
  if (instrument != Instrument::kSanitizers) return {};
  Strings flags = plan::kSanitizers;
  append(flags, plan::kSanitizerLinkFlags);
  return flags;
}

Strings includeFlags(const Files& files) {
  std::set<std::string> folders = {"."};
  for (const auto& [name, text] : files) {
    for (fs::path folder = fs::path(name).parent_path(); !folder.empty();
         folder = folder.parent_path()) {
      if (isHeader(name)) folders.insert("./" + folder.string());
    }
  }
  Strings flags;
  // After the system's for <name>, so that a student's limits.h cannot stand in for the library's.
  for (const std::string& folder : folders)
    append(flags, {"-iquote" + folder, "-idirafter" + folder});
  return flags;
}

bool refusesWarnings(const CompilerFlags& flags, std::string_view source) {
  return std::ranges::any_of(isCSource(source) ? flags.c : flags.cpp, isWerror);
}

}  // namespace parlor
