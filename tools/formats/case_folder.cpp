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
  if (!decoded.byteOrderMark && contains(bytes, std::string(1, '\0'))) return bytes;
  return replaceAll(decoded.byteOrderMark ? decoded.text : bytes, "\r\n", "\n");
}

}  // namespace

std::map<std::string, Case> readCases(const fs::path& folder) {
  std::map<std::string, Case> cases;
  for (const auto& [path, bytes] : readFolder(folder)) {
    const fs::path top = *fs::path(path).begin();
    const std::string kind = lowerCase(top.extension().string());
    const std::string inner = fs::path(path).lexically_relative(top);
    if (top.string().starts_with('.') || lowerCase(top.stem().string()) == "readme") continue;
    if (!contains(Strings{".in", ".out", ".args", ".files", ".written"}, kind)) {
      throw UsageError(cat((folder / top).string(),
                           " is no part of a case. Name it NAME.in, NAME.out, NAME.args, "
                           "NAME.files or NAME.written, or move it."));
    }
    if (kind == ".in") cases[top.stem()].input = caseText(bytes);
    if (kind == ".out") cases[top.stem()].output = caseText(bytes);
    if (kind == ".files") cases[top.stem()].files[inner] = bytes;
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
