#include "tools/model/submission.h"

#include <sha2.h>

#include <array>

namespace parlor {

std::string studentId(std::string_view text) {
  constexpr size_t kLongest = 120;
  const std::string whole = printable(trim(text));
  size_t length = std::min(whole.size(), kLongest);
  while ((whole[length] & 0xC0) == 0x80) --length;
  std::string id = whole.substr(0, length);
  for (char& c : id) c = contains("/\\:*?\"<>|\n\t", {&c, 1}) ? '_' : c;
  return id.empty() || id[0] == '.' ? '_' + id : id;
}

std::string findSource(const Files& files, const std::string& name) {
  if (files.contains(name)) return name;
  if (!isSource(name)) return "";
  for (const char* extension : {".cpp", ".c", ".cc", ".cxx"}) {
    const std::string twin = fs::path(name).replace_extension(extension);
    if (files.contains(twin)) return twin;
  }
  return "";
}

Files layOver(Files base, const Files& files) {
  // A starter file that comes back unchanged beside its twin is not the student's work.
  Files changed = files;
  std::erase_if(changed, [&](const auto& file) {
    return base.contains(file.first) && base[file.first] == file.second;
  });
  for (const auto& [name, contents] : changed) base.erase(findSource(base, name));
  changed.merge(base);
  return changed;
}

Files overlay(const Exercise& exercise, Submission& submission) {
  Files files = layOver(exercise.starter, submission.files);
  // Under Bazel a header may also be named from the workspace's top; here the folder stands alone.
  const std::string fromTop = cat("#include \"starter/", exercise.rubric.name, '/');
  for (auto& [name, text] : files) {
    const bool given =
        exercise.starter.contains(name) && contains(exercise.starter.at(name), fromTop);
    if (!given && (isSource(name) || isHeader(name)))
      text = replaceAll(text, fromTop, "#include \"");
  }
  for (const std::string& name : exercise.rubric.protectedFiles) {
    const std::string& original = exercise.starter.at(name);
    const std::string theirs = findSource(files, name);
    if (splitWords(files[theirs]) != splitWords(original)) {
      submission.repairs.push_back(cat(name, " must stay as it was given, so it was put back."));
    }
    files.erase(theirs);
    files[name] = original;
  }
  for (const auto& [program, entry] : exercise.rubric.programs) {
    const std::string twin = fs::path(entry).replace_extension(isCSource(entry) ? ".cpp" : ".c");
    // Flags for just one language, such as -ansi, suggest that the other is not meant.
    const bool ownC = exercise.rubric.compiler.c != CompilerFlags().c;
    const bool ownCpp = exercise.rubric.compiler.cpp != CompilerFlags().cpp;
    if (!files.contains(entry) && files.contains(twin) && ownC != ownCpp &&
        ownC == isCSource(entry)) {
      submission.review.push_back(
          cat(twin, " stands in for ", entry, ", so the rubric's compiler flags did not apply."));
    }
    if (files.contains(entry) && files.contains(twin)) {
      submission.review.push_back(
          cat("Both ", entry, " and ", twin, " hold work; ", entry, " was graded."));
    }
  }
  return files;
}

std::string hashText(std::string_view text) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
  return SHA256Data(reinterpret_cast<const uint8_t*>(text.data()), text.size(), digits.data());
}

std::string hashFiles(const Files& files) {
  std::string list;
  for (const auto& [name, contents] : files) list += cat(name, '\0', hashText(contents));
  return hashText(list);
}

}  // namespace parlor
