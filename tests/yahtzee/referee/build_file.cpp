#include "tests/yahtzee/referee/build_file.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "tools/dialogue/failure.h"
#include "tools/engine/base/tokens.h"

namespace parlor::yahtzee {
namespace {

// A word, a string (with its opening quote only), an opening bracket or one other character.
struct Term {
  std::string text;
  long line = 0;
  std::vector<Term> inside;  // Of a bracket.

  bool isString() const { return text.starts_with('"'); }
};
using Terms = std::span<const Term>;

// Thrown for Starlark that may well be right, but is more than names and globs.
struct Unclear {};

[[noreturn]] void failAsUnreadable(const std::string& why) {
  throw Failure(cat("Bazel cannot read your BUILD file: ", why, '.'));
}

bool isWordCharacter(unsigned char c) { return std::isalnum(c) != 0 || c == '_'; }

// Without comments and spaces. Line ends stay, since they end statements.
std::vector<Term> flatTerms(const std::string& text) {
  std::vector<Term> terms;
  long line = 1;
  for (size_t at = 0, end = 0; at < text.size(); at = end) {
    end = text[at] == '#' ? text.find('\n', at) : at + 1;
    if (contains("# \t\r", cat(text[at]))) continue;
    if (text[at] == '"' || text[at] == '\'') {
      const bool isTriple = text.compare(at, 3, std::string(3, text[at])) == 0;
      const std::string quotes(isTriple ? 3 : 1, text[at]);
      at += quotes.size();
      for (end = at; end < text.size() && text.compare(end, quotes.size(), quotes) != 0;)
        end += text[end] == '\\' ? 2 : 1;
      terms.push_back({'"' + text.substr(at, end - at), line});
      end += quotes.size();
    } else {
      while (isWordCharacter(text[at]) && isWordCharacter(text[end])) end++;
      terms.push_back({text.substr(at, end - at), line});
    }
    line += std::ranges::count(terms.back().text, '\n');
  }
  return terms;
}

// Puts each term inside its bracket. Fails on a missing comma or an unmatched bracket.
std::vector<Term> nested(const std::vector<Term>& flat) {
  constexpr std::string_view kOpeners = "([{";
  constexpr std::string_view kClosers = ")]}";
  constexpr size_t kDeepest = 100;
  std::vector<Term> open(1);  // The whole file, and then each bracket that is open.
  long valueLine = 0;         // Of the last term, if that ended a value inside brackets.
  for (size_t i = 0; i < flat.size() && open.size() <= kDeepest; i++) {
    const Term& term = flat[i];
    if (term.text == "\n" && open.size() > 1) continue;
    const bool isKeyword =
        isWordCharacter(term.text[0]) && i + 1 < flat.size() && flat[i + 1].text == "=";
    if (valueLine > 0 && (term.isString() || isKeyword))
      failAsUnreadable(cat("a comma is missing on line ", valueLine));
    const size_t closes = kClosers.find(term.text[0]);
    if (closes == std::string_view::npos) {
      (contains(kOpeners, term.text) ? open : open.back().inside).push_back(term);
    } else {
      if (open.size() == 1)
        failAsUnreadable(cat("the ", term.text, " on line ", term.line, " closes nothing"));
      if (open.back().text[0] != kOpeners[closes]) break;
      Term whole = std::move(open.back());
      open.pop_back();
      open.back().inside.push_back(std::move(whole));
    }
    const bool endsValue = term.isString() || closes != std::string_view::npos;
    valueLine = open.size() > 1 && endsValue ? term.line : 0;
  }
  if (const Term& last = open.back(); open.size() > 1)
    failAsUnreadable(cat("the ", last.text, " on line ", last.line, " is not closed"));
  return std::move(open[0].inside);
}

// Leaves out empty parts, such as the one after a last comma.
std::vector<Terms> splitAt(Terms terms, std::string_view separator) {
  std::vector<Terms> parts;
  for (size_t start = 0, end = 0; end <= terms.size(); end++) {
    if (end < terms.size() && terms[end].text != separator) continue;
    if (end > start) parts.push_back(terms.subspan(start, end - start));
    start = end + 1;
  }
  return parts;
}

// The arguments of a call by their keywords. Those without one are under "0", "1" and so on.
std::map<std::string, Terms> argumentsIn(const Term& brackets) {
  std::map<std::string, Terms> arguments;
  for (const Terms part : splitAt(brackets.inside, ",")) {
    const bool hasKeyword = part.size() > 2 && part[1].text == "=";
    arguments.emplace(hasKeyword ? part[0].text : cat(arguments.size()),
                      part.subspan(hasKeyword ? 2 : 0));
  }
  return arguments;
}

std::string nameIn(Terms terms) {
  if (terms.size() == 1 && terms[0].isString()) return terms[0].text.substr(1);
  if (terms.size() == 3 && terms[1].text == "." && contains(Strings{"cpp", "h"}, terms[2].text)) {
    failAsUnreadable(cat("the name ", excerpt(terms[0].text, 80), '.', terms[2].text, " on line ",
                         terms[0].line, " needs quotes"));
  }
  throw Unclear();
}

Strings listIn(Terms terms) {
  if (terms.size() != 1 || terms[0].text != "[") throw Unclear();
  Strings names;
  for (const Terms item : splitAt(terms[0].inside, ",")) names.push_back(nameIn(item));
  return names;
}

Strings globbed(const Term& brackets, const Files& files) {
  Strings included;
  Strings excluded;
  for (const auto& [keyword, terms] : argumentsIn(brackets)) {
    if (keyword == "0" || keyword == "include") included = listIn(terms);
    if (keyword == "1" || keyword == "exclude") excluded = listIn(terms);
  }
  Strings found;
  for (const auto& file : files) {
    const auto fits = [&](const std::string& pattern) {
      return matchesPattern(replaceAll(pattern, "**/", ""), file.first);
    };
    if (std::ranges::any_of(included, fits) && std::ranges::none_of(excluded, fits))
      found.push_back(file.first);
  }
  return found;
}

// A file or another target, as a target lists it.
struct Listed {
  std::string label;
  bool isHeader = false;
};
using Targets = std::map<std::string, std::vector<Listed>>;

void readStatement(Terms statement, const Files& files, Targets& targets) {
  if (statement.size() == 1 && statement[0].isString()) return;
  if (statement.size() > 2 && statement[1].text == "=") return;  // Unclear only where it is used.
  if (statement.size() != 2 || statement[1].text != "(") throw Unclear();
  if (contains(Strings{"load", "package", "licenses", "exports_files"}, statement[0].text)) return;
  std::map<std::string, Terms> arguments = argumentsIn(statement[1]);
  std::vector<Listed>& listed = targets[nameIn(arguments["name"])];
  for (const auto& [keyword, terms] : arguments) {
    if (isDigits(keyword) || keyword == "actual") throw Unclear();  // **more, or an alias.
    const bool areHeaders = keyword.ends_with("hdrs");
    if (!areHeaders && keyword != "srcs" && !keyword.ends_with("deps")) continue;
    for (const Terms part : splitAt(terms, "+")) {
      const bool isGlob = part.size() == 2 && part[0].text == "glob";
      for (const std::string& label : isGlob ? globbed(part[1], files) : listIn(part))
        listed.push_back({label, areHeaders});
    }
  }
}

}  // namespace

Built builtInto(const std::string& target, const std::string& buildText, const Files& files) {
  Built built;
  Targets targets;
  const std::vector<Term> terms = nested(flatTerms(buildText));
  for (const Terms statement : splitAt(terms, "\n")) {
    try {
      readStatement(statement, files, targets);
    } catch (const Unclear&) {
      if (built.unclearLine == 0) built.unclearLine = statement[0].line;
    }
  }
  for (std::vector<Listed> unread = {{target}}; !unread.empty();) {
    const Listed next = unread.back();
    unread.pop_back();
    const std::string name = next.label.substr(next.label.rfind(':') + 1);
    const bool isNew = (next.isHeader ? built.headers : built.sources).insert(name).second;
    if (!isNew) continue;
    for (const Listed& more : targets[name])
      unread.push_back({more.label, more.isHeader || next.isHeader});
  }
  return built;
}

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

bool isIncluded(const std::string& file, const Files& files) {
  return std::ranges::any_of(files, [&](const auto& other) {
    return std::ranges::count(includesOf(other.second), file, &Include::name) > 0;
  });
}

}  // namespace parlor::yahtzee
