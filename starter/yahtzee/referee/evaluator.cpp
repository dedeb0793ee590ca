#include "starter/yahtzee/referee/evaluator.h"

#include <algorithm>

namespace parlor::yahtzee {
namespace {

constexpr size_t kMostWork = 1'000'000;  // A few lines can double a list until memory is full.

}  // namespace

std::map<std::string, Terms> argumentsIn(const Term& brackets) {
  std::map<std::string, Terms> arguments;
  for (const Terms part : splitAt(brackets.inside, ",")) {
    const bool hasKeyword = part.size() > 2 && part[1].text == "=";
    arguments.emplace(hasKeyword ? part[0].text : cat(arguments.size()),
                      part.subspan(hasKeyword ? 2 : 0));
  }
  return arguments;
}

Value Evaluator::valueOf(Terms terms) {
  std::optional<Value> sum;
  for (const Terms part : splitAt(terms, "+")) {
    const Value next = operand(part);
    for (const std::string& item : next.items) work_ += item.size() + 1;
    if (++work_ > kMostWork || (sum && sum->isList != next.isList)) throw Unclear();
    if (!sum) {
      sum = next;
    } else if (next.isList) {
      append(sum->items, next.items);
    } else {
      sum->items[0] += next.items[0];
    }
  }
  if (!sum) throw Unclear();
  return *sum;
}

Value Evaluator::operand(Terms terms) {
  const Term& first = terms[0];
  const bool isBare = terms.size() == 1 || (terms.size() == 3 && terms[1].text == ".");
  if (isBare && first.isName() && !isDigits(first.text) && !variables.contains(first.text)) {
    failAsUnreadable(cat(quote(first.text), " on line ", first.line,
                         " is not defined. The name of a file needs quotes"));
  }
  if (terms.size() == 2 && first.text == "glob") return glob(terms[1]);
  if (terms.size() == 3 && terms[1].text == "%") return filledIn(first, "%s", terms.last(1));
  if (terms.size() == 4 && terms[2].text == "format") return filledIn(first, "{}", terms.last(1));
  if (terms.size() == 4 && terms[2].text == "replace") return replaced(first, terms[3]);
  if (terms.size() > 1) throw Unclear();
  if (first.isString()) return {{first.text.substr(1)}, false};
  const bool hasComma = std::ranges::count(first.inside, ",", &Term::text) > 0;
  if (first.text == "(" && !hasComma) return valueOf(first.inside);
  if (first.text == "(" || first.text == "[") return list(first.inside);
  const auto variable = variables.find(first.text);
  if (variable == variables.end() || !variable->second) throw Unclear();
  return *variable->second;
}

std::string Evaluator::textOf(Terms terms) {
  const Value value = valueOf(terms);
  if (value.isList) throw Unclear();
  return value.items[0];
}

Value Evaluator::filledIn(const Term& pattern, std::string_view gap, Terms filling) {
  std::string text = textOf({&pattern, 1});
  if (!contains(text, gap)) throw Unclear();
  return {{text.replace(text.find(gap), gap.size(), textOf(filling))}, false};
}

Value Evaluator::replaced(const Term& text, const Term& brackets) {
  const Strings words = list(brackets.inside).items;
  const std::string before = textOf({&text, 1});
  if (words.size() != 2 || words[0].empty() || before.size() * words[1].size() > kMostWork)
    throw Unclear();
  return {{replaceAll(before, words[0], words[1])}, false};
}

Value Evaluator::list(Terms inside) {
  Value made;
  const std::vector<Terms> parts = splitAt(inside, "for");
  if (parts.size() < 2) {
    for (const Terms item : splitAt(inside, ",")) made.items.push_back(textOf(item));
    return made;
  }
  const Terms loop = parts[1];  // NAME in LIST
  if (parts.size() > 2 || loop.size() < 3 || loop[1].text != "in") throw Unclear();
  for (const std::string& item : valueOf(loop.subspan(2)).items) {
    variables[loop[0].text] = Value{{item}, false};
    made.items.push_back(textOf(parts[0]));
  }
  return made;
}

Value Evaluator::glob(const Term& brackets) {
  Strings included;
  Strings excluded;
  for (const auto& [keyword, terms] : argumentsIn(brackets)) {
    if (keyword == "0" || keyword == "include") included = valueOf(terms).items;
    if (keyword == "1" || keyword == "exclude") excluded = valueOf(terms).items;
  }
  Value found;
  for (const auto& file : files_) {
    const auto fits = [&](const std::string& pattern) {
      return matchesPattern(replaceAll(pattern, "**/", ""), file.first);
    };
    if (std::ranges::any_of(included, fits) && std::ranges::none_of(excluded, fits))
      found.items.push_back(file.first);
  }
  return found;
}

}  // namespace parlor::yahtzee
