#include "starter/yahtzee/referee/build_file.h"

#include <fnmatch.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <utility>

#include "tools/engine/base/tokens.h"

namespace parlor::yahtzee {
namespace {

// A string or a name in a statement, with the argument that it is given for ("srcs", "exclude").
struct Mention {
  std::string text;
  std::string argument;
};

// The statements by the target or variable that they define; those that define neither are under
// "".
using Statements = std::multimap<std::string, std::vector<Mention>>;

bool isNameCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

// Names, strings (with their opening quote) and single other characters, without blanks and
// comments. += counts as =.
Strings tokenize(const std::string& text) {
  Strings tokens;
  for (size_t at = 0, end = 0; at < text.size(); at = end) {
    end = at + 1;
    if (text[at] == '#') {
      end = text.find('\n', at);
    } else if (text[at] == '"' || text[at] == '\'') {
      const std::string quotes(text.compare(at, 3, std::string(3, text[at])) == 0 ? 3 : 1,
                               text[at]);
      at += quotes.size();
      for (end = at; end < text.size() && text.compare(end, quotes.size(), quotes) != 0;)
        end += text[end] == '\\' ? 2 : 1;
      tokens.push_back('"' + text.substr(at, end - at));
      end += quotes.size();
    } else if (!contains(" \t\r", cat(text[at])) && text.compare(at, 2, "+=") != 0) {
      while (isNameCharacter(text[at]) && isNameCharacter(text[end])) end++;
      tokens.push_back(text.substr(at, end - at));
    }
  }
  return tokens;
}

Statements parse(const std::string& text) {
  Statements statements;
  std::string name;
  std::vector<Mention> mentions;
  Strings arguments = {""};  // One for each bracket that is open.
  const Strings tokens = tokenize(text + "\n\n");
  for (size_t i = 0; i + 1 < tokens.size(); i++) {
    const std::string& token = tokens[i];
    const bool topLevel = arguments.size() == 1;
    if (token == "\n" && topLevel) {
      statements.emplace(std::exchange(name, ""), std::exchange(mentions, {}));
    } else if (contains("([{", token)) {
      arguments.push_back(arguments.back());
    } else if (contains(")]}", token) && !topLevel) {
      arguments.pop_back();
    } else if (tokens[i + 1] == "=") {
      (topLevel ? name : arguments.back()) = token;
    } else if (token[0] == '"' && arguments.back() == "name" && arguments.size() == 2) {
      name = token.substr(1);
    } else if (token[0] == '"' || isNameCharacter(token[0])) {
      mentions.push_back({token.substr(token[0] == '"' ? 1 : 0), arguments.back()});
    }
  }
  return statements;
}

// Follows a target through the statements, in search of one file.
class Search {
 public:
  Search(const std::string& text, const std::string& file, bool isIncluded)
      : statements_(parse(text)), file_(file), isHeader_(isIncluded || isHeader(file)) {}

  // `argument` is the one that `name` was given for, which a variable's contents inherit.
  bool finds(const std::string& name, const std::string& argument) {
    if (!visited_.emplace(name, argument).second || visited_.size() > kMostSteps) return false;
    const auto [first, last] = statements_.equal_range(name);
    return std::any_of(first, last,
                       [&](const auto& named) { return findsIn(named.second, argument); });
  }

 private:
  static constexpr size_t kMostSteps = 2000;

  bool findsIn(const std::vector<Mention>& mentions, const std::string& inherited) {
    bool listed = false;
    bool globbed = false;
    bool excluded = false;
    for (const Mention& mention : mentions) {
      const bool ownArgument = !mention.argument.empty() && mention.argument != "include";
      const std::string& argument = ownArgument ? mention.argument : inherited;
      const std::string name = mention.text.substr(mention.text.rfind(':') + 1);
      const bool isGlob = contains(name, "*");
      const bool found =
          (argument != "deps" && matches(name)) || (!name.empty() && finds(name, argument));
      if (argument == "exclude") {
        excluded = excluded || found;
      } else if (argument.ends_with("hdrs") ? isHeader_
                                            : argument == "srcs" || argument == "deps") {
        bool& how = isGlob ? globbed : listed;
        how = how || found;
      }
    }
    return listed || (globbed && !excluded);
  }

  // Whether `pattern` is the file, a glob for it, or its stem where the text adds the ending.
  bool matches(const std::string& pattern) const {
    if (pattern == fs::path(file_).stem()) return addsEnding();
    return fnmatch(replaceAll(pattern, "**/", "").c_str(), file_.c_str(), 0) == 0;
  }

  bool addsEnding() const {
    const std::string ending = fs::path(file_).extension();
    for (const auto& [name, mentions] : statements_) {
      for (const Mention& mention : mentions) {
        if (contains(Strings{ending, "%s" + ending, "{}" + ending}, mention.text)) return true;
      }
    }
    return false;
  }

  Statements statements_;
  std::string file_;
  bool isHeader_;
  std::set<std::pair<std::string, std::string>> visited_;
};

}  // namespace

Strings filesNeededBy(const std::string& entry, const Files& files) {
  Strings needed = {entry};
  for (size_t i = 0; i < needed.size(); i++) {
    for (const Include& include : includesOf(files.at(needed[i]))) {
      if (include.angled) continue;
      for (const std::string& file :
           {include.name, fs::path(include.name).replace_extension(".cpp").string()}) {
        if (files.contains(file) && !contains(needed, file)) needed.push_back(file);
      }
    }
  }
  return needed;
}

std::string punctuationError(const std::string& buildText) {
  const Strings tokens = tokenize(buildText + "\n");
  std::vector<std::pair<char, long>> open;  // Each bracket, and its line.
  long line = 1;
  long valueLine = 0;  // Of the last token, if that ended a value inside brackets.
  for (size_t i = 0; i + 1 < tokens.size(); i++) {
    const char first = tokens[i][0];
    line += std::ranges::count(tokens[i], '\n');
    if (first == '\n') continue;
    const bool startsItem = first == '"' || (isNameCharacter(first) && tokens[i + 1] == "=");
    if (valueLine > 0 && startsItem) return cat("a comma is missing on line ", valueLine);
    const size_t closes = std::string_view(")]}").find(first);
    if (contains("([{", tokens[i])) open.emplace_back(first, line);
    if (closes != std::string_view::npos) {
      if (open.empty()) return cat("the ", first, " on line ", line, " closes nothing");
      if (open.back().first != "([{"[closes]) break;
      open.pop_back();
    }
    valueLine = !open.empty() && (first == '"' || closes != std::string_view::npos) ? line : 0;
  }
  if (open.empty()) return "";
  return cat("the ", open.back().first, " on line ", open.back().second, " is not closed");
}

bool buildsFile(const std::string& buildText, const std::string& target, const std::string& file,
                bool isIncluded) {
  Search search(buildText, file, isIncluded);
  return search.finds(target, "") || search.finds("", "");
}

bool isIncluded(const std::string& file, const Files& files) {
  return std::ranges::any_of(files, [&](const auto& other) {
    return std::ranges::count(includesOf(other.second), file, &Include::name) > 0;
  });
}

}  // namespace parlor::yahtzee
