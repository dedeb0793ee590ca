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

}  // namespace

bool mayBeRun(const fs::path& file, const std::string& bytes) {
  // A zip or a checkout on Windows loses the mode.
  return bytes.starts_with("#!") ||
         (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

std::map<std::string, Case> readCases(const fs::path& folder) {
  std::map<std::string, Case> cases;
  for (const auto& [path, bytes] : readFolder(folder)) {
    const fs::path top = *fs::path(path).begin();
    const std::string kind = lowerCase(top.extension().string());
    const std::string inner = fs::path(path).lexically_relative(top);
    const std::string stem = lowerCase(top.stem().string());
    if (stem.starts_with('.') || stem == "readme" || stem == "makefile") continue;
    if (!contains(Strings{".in", ".out", ".err", ".status", ".args", ".files", ".written"}, kind)) {
      throw UsageError(
          cat((folder / top).string(),
              " is no part of a case. Name it NAME.in, NAME.out, NAME.err, NAME.status, NAME.args, "
              "NAME.files or NAME.written, or move it."));
    }
    Case& run = cases[top.stem()];
    if (kind == ".in") run.input = caseText(bytes);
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
