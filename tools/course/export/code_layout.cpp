// The students' code, laid out for other similarity checkers.
#include "tools/course/export/export.h"
#include "tools/formats/output.h"

namespace parlor {
namespace {

// The sources and headers, in one flat folder, since MOSS takes each folder for a student.
Files flatCode(const Files& files, const Files& except = {}) {
  Files code;
  for (const auto& [name, text] : files) {
    const auto same = except.find(name);
    if (same != except.end() && same->second == text) continue;
    constexpr size_t kLongestName = 200;  // File systems take 255 bytes.
    const std::string flat = replaceAll(name, "/", "__");
    if (isSource(name) || isHeader(name))
      code[flat.size() <= kLongestName ? flat : fs::path(name).filename().string()] += text;
  }
  return code;
}

std::string joined(const Files& code) {
  std::string text;
  for (const auto& [name, contents] : code) text += contents + "\n";
  return text;
}

}  // namespace

std::string writeSimilarityLayout(const Exercise& exercise, const std::vector<Result>& results,
                                  const std::function<Files(const Result&)>& filesOf,
                                  const fs::path& folder) {
  guardOutput(folder);
  Files layout;
  const auto add = [&](const fs::path& place, const Files& code) {
    for (const auto& [name, text] : code) layout[place / name] = text;
  };
  const Files base = flatCode(exercise.starter);
  add("base", base);
  layout["base.cpp"] = joined(base);
  Remarks remarks;
  size_t count = 0;
  for (const Result& result : results) {
    if (!isOfOwnUpload(result)) continue;
    const bool readable = result.status != Status::kUnreadable;
    const Files code = readable ? flatCode(filesOf(result), exercise.starter) : Files{};
    if (code.empty()) {
      remarks.add("Left out: no code but the starter's", displayName(result.who));
      continue;
    }
    add("submissions/" + result.who.student, code);
    layout[cat("joined/", result.who.student, ".cpp")] = joined(code);
    ++count;
  }
  writeOutputFolder(folder, layout, Readers::kOwner);
  leaveReceipt(folder);
  return cat("Wrote the code of ", counted(count, "student"), " to ", folder.string(),
             ". In that folder, run one of:\n",
             "  java -jar jplag.jar -l cpp -bc base submissions\n",
             "  moss -l cc -b base.cpp -d submissions/*/*\n",
             "  dolos run -l cpp --ignore base.cpp joined/*\n", remarks.text());
}

}  // namespace parlor
