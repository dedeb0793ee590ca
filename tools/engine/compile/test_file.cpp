#include "tools/engine/compile/test_file.h"

#include <algorithm>

#include "tools/engine/base/cache.h"
#include "tools/engine/base/outline.h"

namespace parlor {
namespace {

constexpr std::string_view kGapCall = "parlor_missing";

std::string bareName(const std::string& path) { return fs::path(path).filename(); }

// The name of each macro that the code defines or undefines.
Tokens changedMacros(std::string_view code) {
  Tokens names;
  const Tokens tokens = tokensWithoutComments(code);
  for (size_t i = 2; i < tokens.size(); ++i) {
    const bool isChange = tokens[i - 1].text == "define" || tokens[i - 1].text == "undef";
    if (isChange && tokens[i - 2].text == "#" && tokens[i].directive > 0)
      names.push_back(tokens[i]);
  }
  return names;
}

// "../src/list.h" means the student's list.h, wherever that is.
std::string findingStudentsHeaders(const std::string& code, const Files& files) {
  return changeIncludes(code, [&](const Include& include) {
    std::string namesake = include.name;
    for (const auto& [name, text] : files) {
      if (('/' + name).ends_with('/' + include.name)) return include.name;
      if (!include.angled && bareName(name) == bareName(include.name)) namesake = name;
    }
    return namesake;
  });
}

// The code with no request for a main, and with the framework's headers changed for its wrapper or
// for the course's copy.
std::string withOurFramework(std::string code, const BuildRequest& request) {
  const Framework& framework = *request.framework;
  for (const Token& name : changedMacros(code)) {
    if (contains(framework.mainMacros, name.text)) code[name.offset] = '_';
  }
  return changeIncludes(code, [&](const Include& include) {
    if (!framework.owns(include.name)) return include.name;
    if (!framework.wrapper.empty()) return framework.wrapper;
    const std::string name = bareName(include.name);
    return request.frameworkCopy.contains(name) ? "own_copy/" + name : include.name;
  });
}

struct TestLine {
  std::string file;  // Empty if it is in none of the sources.
  int line = 0;
};

struct CompileError {
  TestLine place;
  std::string text;
};

TestLine placeOf(const std::string& line, const Files& sources) {
  const Strings parts = split(line, ':');
  if (parts.size() < 3 || !sources.contains(parts[0])) return {};
  const std::optional<long long> number = parseInteger(parts[1]);
  return number ? TestLine{parts[0], static_cast<int>(*number)} : TestLine();
}

// An error in a template or a macro is placed at the line of the tests that led to it. gcc names
// that line before a template's error and after a macro's; clang after both.
std::vector<CompileError> errorsIn(std::string_view printed, const Files& sources) {
  std::vector<CompileError> errors;
  TestLine lead;
  bool inError = false;
  for (const std::string& line : splitLines(printed)) {
    const TestLine place = placeOf(line, sources);
    if (contains(line, " error: ")) {
      errors.push_back({place.file.empty() ? lead : place, line + '\n'});
      inError = true;
    } else if (contains(line, " warning: ") || contains(line, ": In ") || contains(line, ": At ")) {
      inError = false;
      if (!contains(line, " warning: ")) lead = {};
    } else if (contains(line, " required ") && !contains(line, " note: ")) {
      if (lead.file.empty()) lead = place;
    } else if (inError && contains(line, " note: ")) {
      const bool leadsHere = contains(line, "in expansion of") || contains(line, "requested here");
      if (leadsHere && errors.back().place.file.empty()) errors.back().place = place;
      errors.back().text += line + '\n';
    }
  }
  return errors;
}

bool isCutAlready(const Declaration& declaration) {
  return std::ranges::count(declaration.tokens, kGapCall, &Token::text) > 0;
}

// `errors` are by the index of the declaration that they are in.
std::string withCuts(std::string code, const std::vector<Declaration>& outline,
                     const std::map<size_t, std::string>& errors, Strings& gaps) {
  std::map<size_t, std::string, std::greater<>> calls;  // By offset, so that inserting moves none.
  for (const auto& [index, text] : errors) {
    const Tokens& tokens = outline[index].tokens;
    // Only if its heading is at fault too does a function go altogether.
    const bool keepsHeading = outline[index].bodyStart && !isCutAlready(outline[index]);
    const size_t from = keepsHeading ? *outline[index].bodyStart + 1 : 0;
    for (size_t i = from; i < tokens.size() - (keepsHeading ? 1 : 0); ++i)
      blankOut(code, tokens[i]);
    if (keepsHeading) calls[tokens[from - 1].end()] = cat(kGapCall, '(', gaps.size(), ");");
    gaps.push_back(text);
  }
  for (const auto& [offset, call] : calls) code.insert(offset, call);
  return code;
}

}  // namespace

TestFile::TestFile(std::string entry, Files sources, const BuildRequest& request)
    : entry_(std::move(entry)), sources_(std::move(sources)) {
  bool hasMain = false;
  for (auto& [name, code] : sources_) {
    code = findingStudentsHeaders(std::string(withoutByteOrderMark(code)), request.files);
    if (request.framework != nullptr) code = withOurFramework(code, request);
    hasMain |= definesMain(code);
  }
  const bool canAddMain = request.framework != nullptr && request.framework->mainFor != nullptr;
  if (canAddMain && !hasMain && entry_ == request.entry)
    sources_.at(entry_) += request.framework->mainFor(sources_.at(entry_));
}

std::string TestFile::text() const {
  const std::string declaration =
      isCut_ ? cat(isCSource(entry_) ? "" : "extern \"C\" ", "void ", kGapCall, "(int);\n") : "";
  return declaration + inlined(entry_, {});
}

// `open` are the files that are being included already.
std::string TestFile::inlined(const std::string& name, Strings open) const {
  open.push_back(name);
  const std::string& code = sources_.at(name);
  Strings lines = split(code, '\n');
  for (const Include& include : includesOf(code)) {
    const std::string header = bareName(include.name);
    if (!sources_.contains(header)) continue;
    const size_t index = std::ranges::count(code.substr(0, include.offset), '\n');
    lines[index] = contains(open, header) ? "" : inlined(header, open);
    lines[index] += cat("\n#line ", index + 2, " \"", name, '"');
  }
  const auto isOnce = [](const std::string& it) {
    return splitWords(it) == Strings{"#pragma", "once"};
  };
  const auto once = std::ranges::find_if(lines, isOnce);
  const std::string start = cat("#line 1 \"", name, "\"\n");
  if (once == lines.end()) return start + join(lines, "\n");
  once->clear();
  const std::string guard = "PARLOR_H_" + shortName(name);
  return cat("#ifndef ", guard, "\n#define ", guard, '\n', start, join(lines, "\n"), "\n#endif");
}

bool TestFile::cutOut(std::string_view printed, Strings& gaps) {
  const std::vector<CompileError> errors = errorsIn(printed, sources_);
  if (errors.empty() || errors.front().place.file.empty()) return false;
  bool cutAny = false;
  for (auto& [name, code] : sources_) {
    const std::vector<Declaration> outline = outlineOf(code);
    std::map<size_t, std::string> byDeclaration;
    for (const auto& [place, text] : errors) {
      const auto holds = [line = place.line](const Declaration& it) { return it.covers(line); };
      const auto innermost = std::ranges::find_if(outline, holds);
      if (place.file == name && innermost != outline.end())
        byDeclaration[innermost - outline.begin()] += text;
    }
    cutAny |= !byDeclaration.empty();
    code = withCuts(code, outline, byDeclaration, gaps);
  }
  isCut_ = true;
  return cutAny;
}

std::string redefinedMacro(const Files& files, const Framework& framework) {
  for (const auto& [file, code] : files) {
    for (const Token& name : changedMacros(code)) {
      const auto isIt = [&](const std::string& it) {
        return it.ends_with('_') ? name.text.starts_with(it) : name.text == it;
      };
      const bool isGuard = name.text.ends_with("_H") || name.text.ends_with("_H_");
      if (!isGuard && std::ranges::any_of(framework.macros, isIt))
        return cat(name.text, " in ", file);
    }
  }
  return "";
}

}  // namespace parlor
