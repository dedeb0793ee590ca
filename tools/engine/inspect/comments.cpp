// The checks `header`, `comments` and `function_comments`.
#include <algorithm>
#include <map>
#include <utility>

#include "tools/engine/inspect/checks.h"
#include "tools/engine/inspect/words.h"

namespace parlor {
namespace {

constexpr size_t kMostFunctionsPerComment = 2;
constexpr size_t kMostNumbersInHeader = 2;
constexpr double kMostWithPlaceholder = 0.5;

const Strings kVague = splitWords(
    "comment comments code line lines text number todo fixme filler padding placeholder insert "
    "write add later brief param end");

bool looksLikeCode(const std::string& line) {
  const Strings words = splitWords(line);
  if (words.empty()) return false;
  if (line.starts_with("#include") || line.starts_with("#define")) return true;
  if (!line.ends_with(';') && !line.ends_with('{')) return false;
  return words.size() <= 3 || line.find_first_of("=(<>") != std::string::npos;
}

// The lines of a comment that say something, without // or /*.
Strings realLines(const Token& comment) {
  Strings lines;
  for (const std::string& raw : splitLines(replaceAll(comment.text, "\r", "\n"))) {
    const size_t start = raw.find_first_not_of("/*! \t");
    if (start == std::string::npos) continue;
    const std::string line = raw.substr(start, raw.find_last_not_of("/* \t") + 1 - start);
    if (!looksLikeCode(line) && saysSomething(line, kVague)) lines.push_back(line);
  }
  return lines;
}

// The index of the first token that is not a comment, a directive or part of a `using` line.
size_t endOfHeader(const SourceFile& file) {
  size_t index = 0;
  for (; index < file.tokens.size(); ++index) {
    const Token& token = file.tokens[index];
    const std::string_view first = file.firstTokenOfLine(token.offset);
    if (!token.isComment() && first != "#" && first != "using") break;
  }
  return index;
}

// The comments before anything else in a text.
std::string openingComment(std::string_view text) {
  size_t end = 0;
  for (size_t at; (at = text.find_first_not_of(" \t\r\n", end)) != std::string_view::npos;) {
    const std::string_view mark = text.substr(at, 2);
    if (mark != "//" && mark != "/*") break;
    const std::string_view closing = mark == "//" ? "\n" : "*/";
    end = std::min(text.find(closing, at + 2), text.size()) + closing.size();
  }
  return std::string(text.substr(0, end));
}

Strings placeholdersIn(const std::string& header) {
  Strings found;
  for (const std::string& line : splitLines(header)) {
    const size_t before = found.size();
    for (size_t at = 0; (at = line.find_first_of("<[", at)) != std::string::npos; ++at) {
      const size_t end = line.find(line[at] == '<' ? '>' : ']', at);
      if (end != std::string::npos) found.push_back(line.substr(at, end + 1 - at));
    }
    const size_t at = std::min(line.find("TODO"), line.find("YOUR"));
    if (found.size() == before && at != std::string::npos) found.push_back(trim(line.substr(at)));
  }
  return found;
}

// The different words of `header` that are left when those of `given` are struck out, once each.
size_t countOwnWords(const std::string& header, const std::string& given) {
  std::map<std::string, int> counts;
  for (const std::string& word : wordsOf(header)) ++counts[word];
  for (const std::string& word : wordsOf(given)) --counts[word];
  const auto isOwn = [](const auto& entry) {
    return entry.second > 0 && !isFiller(entry.first) && !contains(kVague, entry.first);
  };
  std::set<std::string> numbers;  // A date or a student number.
  for (const std::string& word : splitWords(header)) {
    if (word.find_first_of("0123456789") == std::string::npos || contains(given, word)) continue;
    if (numbers.size() < kMostNumbersInHeader) numbers.insert(word);
  }
  return std::count_if(counts.begin(), counts.end(), isOwn) + numbers.size();
}

// The tokens from the end of what precedes a function to its first statement, or to the end of
// the line of its semicolon, as indexes [first, last).
std::pair<size_t, size_t> surroundings(const SourceFile& file, const Node& function) {
  const std::vector<Token>& tokens = file.tokens;
  size_t first = file.tokenIndex(function.start);
  size_t last = first;
  const auto lineAt = [&](size_t index) { return file.lineOf(tokens[index].offset); };
  const auto isBoundary = [&](const Token& token) {
    return token.text == ";" || token.text == "{" || token.text == "}" ||
           file.firstTokenOfLine(token.offset) == "#";
  };
  while (first > 0 && !isBoundary(tokens[first - 1])) --first;
  // A comment at the end of the line before is about that line.
  while (first > 0 && first < last && lineAt(first) == lineAt(first - 1)) ++first;

  const Node* body = function.child(CXCursor_CompoundStmt);
  if (body) last = file.tokenIndex(body->start);
  while (!body && last < tokens.size() && tokens[last].text != ";") ++last;
  const size_t anchor = last;
  while (last < tokens.size() && lineAt(last) == lineAt(anchor)) ++last;
  if (last == anchor || (body && file.tokenBefore(tokens[last - 1].offset + 1) != "{")) {
    return {first, last};
  }
  // Some books describe a function right below its declaration, and then leave a blank line.
  size_t below = last;
  const auto follows = [&](size_t index) {
    return lineAt(index) <= file.lineOf(tokens[index - 1].end() - 1) + 1;
  };
  while (below < tokens.size() && tokens[below].isComment() && (body || follows(below))) ++below;
  return {first, body || below == tokens.size() || !follows(below) ? below : last};
}

bool needsComment(const SourceFile& file, const Node& node) {
  if (!node.isDefinition || node.origin != Origin::kWritten) return false;
  if (node.kind == CXCursor_CXXMethod) {
    if (node.isVirtual || file.statements(node).size() <= 1) return false;
  } else if (node.kind != CXCursor_FunctionDecl && node.kind != CXCursor_FunctionTemplate) {
    return false;
  }
  return !node.name.starts_with("operator");
}

// Overloads share a comment, so this leaves out the parameters.
std::string functionKey(const Node& function) {
  return cat(function.symbol.substr(0, function.symbol.find('#')), ' ', function.name);
}

// The functions that have a real comment, and not one that was pasted all over the program.
std::set<std::string> documentedFunctions(const ParsedProgram& program) {
  std::map<Strings, std::set<std::string>> functionsByLine;
  for (const SourceFile& file : program.files) {
    const auto note = [&](const Node& function, std::pair<size_t, size_t> range) {
      for (size_t i = range.first; i < range.second; ++i) {
        if (!file.tokens[i].isComment()) continue;
        for (const std::string& line : realLines(file.tokens[i])) {
          functionsByLine[wordsOf(line)].insert(functionKey(function));
        }
      }
    };
    forEachNode(file.root, [&](const Node& node) {
      if (node.isFunction()) note(node, surroundings(file, node));
      if (node.isMain()) note(node, {0, endOfHeader(file)});
    });
  }
  std::set<std::string> documented;
  for (const auto& [line, functions] : functionsByLine) {
    if (functions.size() > kMostFunctionsPerComment) continue;
    documented.insert(functions.begin(), functions.end());
  }
  return documented;
}

// Adds the real lines of a file's comments to `lines`; of its header, only the first.
void collectLines(const SourceFile& file, std::string_view starter, std::set<Strings>& lines) {
  bool inHeader = true;
  bool headerCounted = false;
  for (const Token& token : file.tokens) {
    inHeader &= token.isComment();
    if (!token.isComment()) continue;
    for (const std::string& line : realLines(token)) {
      if (contains(starter, line) || (inHeader && std::exchange(headerCounted, true))) continue;
      lines.insert(wordsOf(line));
    }
  }
}

}  // namespace

Verdict checkHeader(const ParsedProgram& program, int wordsNeeded) {
  const SourceFile& file = *studentFiles(program).front();
  std::string header;
  std::string given = openingComment(program.starterText(file));
  const Strings placeholders = placeholdersIn(given);
  Tally left;
  for (size_t i = 0, end = endOfHeader(file); i < end; ++i) {
    const Token& token = file.tokens[i];
    // Comments that the starter has below its header are neither placeholders nor the student's.
    if (!token.isComment()) continue;
    if (!contains(given, token.text) && contains(program.starterText(file), token.text)) continue;
    header += token.text + "\n";
    for (const std::string& placeholder : placeholders) {
      const size_t at = token.text.find(placeholder);
      if (at == std::string::npos) continue;
      left.fault(file, token.offset + at,
                 cat("Replace ", quote(placeholder), " with your own words."));
    }
  }
  for (const std::string& placeholder : placeholders) {
    header = replaceAll(header, placeholder, " ");
    given = replaceAll(given, placeholder, " ");
  }
  const double words = countOwnWords(header, given);
  if (words < wordsNeeded && left.faults == 0) {
    left.findings.insert(
        {file.name, 1, "Start the file with a comment. Say who wrote it, when, and what it does."});
  }
  return {.fraction = std::min(words / wordsNeeded, left.faults > 0 ? kMostWithPlaceholder : 1),
          .summary = cat("The header comment has ", counted(words, "word"), " of your own and ",
                         counted(left.faults, "placeholder"),
                         " (starter text to replace). For full points, it needs ",
                         counted(wordsNeeded, "word"), " and no placeholder."),
          .findings = {left.findings.begin(), left.findings.end()}};
}

Verdict checkComments(const ParsedProgram& program, int linesPerHundred) {
  std::set<Strings> lines;
  size_t statements = 0;
  Verdict verdict;
  const std::set<std::string> documented = documentedFunctions(program);
  for (const SourceFile* file : studentFiles(program)) {
    collectLines(*file, program.starterText(*file), lines);
    statements += file->statements(file->root).size();
    forEachNode(file->root, [&](const Node& node) {
      if (!needsComment(*file, node)) return;
      if (!node.isMain() && documented.contains(functionKey(node))) return;
      verdict.findings.push_back({file->name, file->lineOf(node.spot),
                                  cat("Add comments that say what ", quote(node.name),
                                      " does, and why its main steps are there.")});
    });
  }
  const size_t needed = (statements * linesPerHundred + 99) / 100;
  verdict.fraction = std::min(1.0, static_cast<double>(lines.size()) / needed);
  verdict.summary = cat("Lines of real comment: ", lines.size(), ". A program of ",
                        counted(statements, "statement"), " needs ", needed,
                        ". Empty comments, repeated comments and code in comments do not count.");
  if (lines.size() >= needed) verdict.findings.clear();
  return verdict;
}

Verdict checkFunctionComments(const ParsedProgram& program, int percentAllowed) {
  const std::set<std::string> documented = documentedFunctions(program);
  Tally tally;
  for (const SourceFile* file : studentFiles(program)) {
    forEachNode(file->root, [&](const Node& node) {
      if (!needsComment(*file, node)) return;
      ++tally.total;
      if (documented.contains(functionKey(node))) return;
      tally.fault(*file, node.spot,
                  cat("Put a comment above ", quote(node.name), " that says what it does."));
    });
  }
  return tally.verdict("Functions without a real comment", percentAllowed);
}

}  // namespace parlor
