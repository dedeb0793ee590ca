// Reads a folder of NAME.in and NAME.out files.
#include "tools/engine/base/system.h"
#include "tools/formats/encoding.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/shell_words.h"

namespace parlor {
namespace {

// Text saved on Windows reads like any other; binary data is kept as it is.
std::string caseText(const std::string& bytes) {
  const DecodedText decoded = decodeText(bytes);
  const std::string& text = decoded.byteOrderMark ? decoded.text : bytes;
  return isBinary(text) ? bytes : withPlainLineEnds(text);
}

int readStatus(const fs::path& file, const std::string& text) {
  const std::optional<long long> status = parseInteger(text);
  if (!status || status < 0 || status > 255)
    throw UsageError(file.string() + " should hold one number, from 0 to 255.");
  return static_cast<int>(*status);
}

Strings readArguments(const fs::path& file, const std::string& text) {
  try {
    return splitAsShell(text);
  } catch (const UsageError& error) {
    throw UsageError(cat(file.string(), ": ", error.what()));
  }
}

// What a file is to its case.
struct CasePart {
  std::string name;   // The case's, with the folders above it.
  std::string kind;   // ".in" and so on; empty if it is no part of one.
  std::string inner;  // Its path in NAME.files or NAME.written.
};

CasePart partOfCase(const fs::path& path, const Files& all) {
  static const Strings kKinds = splitWords(".in .out .err .status .args .files .written");
  if (all.contains(path.string() + ".a")) return {path, ".in"};  // As testlib's users name them.
  fs::path start;
  for (const fs::path& part : path) {
    start /= part;
    std::string kind = lowerCase(part.extension().string());
    if (kind == ".ans" || kind == ".a") kind = ".out";
    if (contains(kKinds, kind))
      return {start.parent_path() / part.stem(), kind, path.lexically_relative(start)};
  }
  return {};
}

// Problem packages keep such notes among their cases.
bool isAboutCases(const fs::path& path) {
  static const Strings kStems = splitWords("readme makefile testdata test_group");
  static const Strings kKinds = splitWords(".desc .hint .interaction .png .jpg .svg");
  const bool isHidden = contains('/' + path.string(), "/.");
  return isHidden || contains(kStems, lowerCase(path.stem().string())) ||
         contains(kKinds, lowerCase(path.extension().string()));
}

}  // namespace

bool mayBeRun(const fs::path& file, const std::string& bytes) {
  // A zip or a checkout on Windows loses the mode.
  return bytes.starts_with("#!") ||
         (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

std::map<std::string, Case> readCases(const fs::path& folder) {
  std::map<std::string, Case> cases;
  const Files files = readFolder(folder);
  for (const auto& [path, bytes] : files) {
    const auto [name, kind, inner] = partOfCase(path, files);
    if (kind.empty() ? isAboutCases(path) : contains('/' + name, "/.")) continue;
    if (kind.empty()) {
      throw UsageError(
          cat((folder / path).string(),
              " is no part of a case. Name it NAME.in, NAME.out, NAME.err, NAME.status, NAME.args, "
              "NAME.files or NAME.written, or move it."));
    }
    Case& run = cases[name];
    if (kind == ".in") run.input = caseText(bytes);
    if (kind == ".out" && run.output && run.output != caseText(bytes))
      throw UsageError(cat((folder / name).string(), " has two answers that differ. Remove one."));
    if (kind == ".out") run.output = caseText(bytes);
    if (kind == ".err") run.errors = caseText(bytes);
    if (kind == ".status") run.status = readStatus(folder / path, caseText(bytes));
    if (kind == ".files") run.files[inner] = withPlainLineEnds(bytes);
    if (kind == ".files" && mayBeRun(folder / path, bytes)) run.executables.push_back(inner);
    if (kind == ".written") run.written[inner] = caseText(bytes);
    if (kind == ".args") run.arguments = readArguments(folder / path, caseText(bytes));
  }
  if (cases.empty()) throw UsageError(folder.string() + " holds no NAME.in or NAME.out files.");
  return cases;
}

}  // namespace parlor
