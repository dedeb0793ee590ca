#include "tools/formats/case_folder.h"

#include <iomanip>
#include <sstream>

#include "tools/engine/base/system.h"
#include "tools/formats/encoding.h"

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
    if (kind == ".in") cases[top.stem()].input = caseText(bytes);
    if (kind == ".out") cases[top.stem()].output = caseText(bytes);
    if (kind == ".err") cases[top.stem()].errors = caseText(bytes);
    if (kind == ".status") cases[top.stem()].status = readStatus(folder / path, caseText(bytes));
    if (kind == ".files") cases[top.stem()].files[inner] = withPlainLineEnds(bytes);
    if (kind == ".files" && mayBeRun(folder / path, bytes))
      cases[top.stem()].executables.push_back(inner);
    if (kind == ".written") cases[top.stem()].written[inner] = caseText(bytes);
    if (kind == ".args") {
      std::istringstream words(caseText(bytes));
      Strings& arguments = cases[top.stem()].arguments;
      for (std::string word; words >> std::quoted(word);) arguments.push_back(word);
    }
  }
  if (cases.empty()) throw UsageError(folder.string() + " holds no NAME.in or NAME.out files.");
  return cases;
}

}  // namespace parlor
