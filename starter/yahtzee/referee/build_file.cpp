#include "starter/yahtzee/referee/build_file.h"

#include <algorithm>
#include <map>

#include "starter/yahtzee/referee/starlark.h"
#include "tools/dialogue/failure.h"
#include "tools/engine/base/tokens.h"

namespace parlor::yahtzee {
namespace {

constexpr size_t kMostWork = 1'000'000;  // A few lines can double a list until memory is full.

// Thrown for Starlark that may well be right, but is beyond this reader.
struct Unclear {};

struct Value {
  Strings items;
  bool isList = true;  // If not, it is the string items[0].
};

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

class Evaluator {
 public:
  explicit Evaluator(const Files& files) : files_(files) {}

  Value valueOf(Terms terms) {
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

  // One without a value is defined, but in a way that was not understood.
  std::map<std::string, std::optional<Value>> variables = {
      {"True", {}}, {"False", {}}, {"None", {}}};

 private:
  Value operand(Terms terms) {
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

  std::string textOf(Terms terms) {
    const Value value = valueOf(terms);
    if (value.isList) throw Unclear();
    return value.items[0];
  }

  Value filledIn(const Term& pattern, std::string_view gap, Terms filling) {
    std::string text = textOf({&pattern, 1});
    if (!contains(text, gap)) throw Unclear();
    return {{text.replace(text.find(gap), gap.size(), textOf(filling))}, false};
  }

  Value replaced(const Term& text, const Term& brackets) {
    const Strings words = list(brackets.inside).items;
    const std::string before = textOf({&text, 1});
    if (words.size() != 2 || words[0].empty() || before.size() * words[1].size() > kMostWork)
      throw Unclear();
    return {{replaceAll(before, words[0], words[1])}, false};
  }

  Value list(Terms inside) {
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

  Value glob(const Term& brackets) {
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

  const Files& files_;
  size_t work_ = 0;
};

// What a target lists. An item is a file or another target.
struct Listed {
  Strings items;
  bool areHeaders = false;
};

// Goes through the statements in order, as Bazel does.
class Reader {
 public:
  Reader(const std::string& text, const Files& files) : evaluator_(files) {
    const std::vector<Term> terms = termsOf(text);
    for (const Terms statement : splitAt(terms, "\n")) {
      try {
        read(statement);
      } catch (const Unclear&) {
        if (built_.unclearLine == 0) built_.unclearLine = statement[0].line;
      } catch (const Failure&) {
        if (built_.unclearLine == 0) throw;  // Else the unclear line may have defined that name.
      }
    }
  }

  Built builtInto(const std::string& target) {
    for (std::vector<Listed> unread = {{{target}}}; !unread.empty();) {
      const Listed listed = unread.back();
      unread.pop_back();
      for (const std::string& label : listed.items) {
        const std::string name = label.substr(label.rfind(':') + 1);
        const bool isNew =
            (listed.areHeaders ? built_.headers : built_.sources).insert(name).second;
        if (!isNew) continue;
        for (const Listed& more : targets_[name])
          unread.push_back({more.items, more.areHeaders || listed.areHeaders});
      }
    }
    return built_;
  }

 private:
  void read(Terms statement) {
    if (statement.size() == 1 && statement[0].isString()) return;
    if (statement.size() == 2 && statement[1].text == "(") return call(statement[0], statement[1]);
    if (statement.size() < 3) throw Unclear();
    const bool adds = statement[1].text == "+" && statement[2].text == "=";
    if (!adds && statement[1].text != "=") throw Unclear();
    std::vector<Term> sum(statement.begin(), statement.end());
    std::erase_if(sum, [](const Term& term) { return term.text == "="; });  // X += Y gives X + Y.
    std::optional<Value>& variable = evaluator_.variables[statement[0].text];
    try {
      variable = evaluator_.valueOf(Terms(sum).subspan(adds ? 0 : 1));
    } catch (const Unclear&) {  // That matters only if it is used for files.
      variable.reset();
    }
  }

  void call(const Term& function, const Term& brackets) {
    const std::map<std::string, Terms> arguments = argumentsIn(brackets);
    if (function.text == "load") {
      for (const Term& term : brackets.inside)
        evaluator_.variables[term.text.substr(term.isString() ? 1 : 0)].reset();
    }
    if (contains(Strings{"load", "package", "licenses", "exports_files"}, function.text)) return;
    if (!arguments.contains("name")) throw Unclear();
    const std::string name = join(evaluator_.valueOf(arguments.at("name")).items, "");
    for (const auto& [keyword, terms] : arguments) {
      if (isDigits(keyword)) throw Unclear();  // Such as **more.
      const bool areHeaders = keyword.ends_with("hdrs");
      if (areHeaders || keyword == "srcs" || keyword.ends_with("deps") || keyword == "actual")
        targets_[name].push_back({evaluator_.valueOf(terms).items, areHeaders});
    }
  }

  Evaluator evaluator_;
  std::map<std::string, std::vector<Listed>> targets_;
  Built built_;
};

}  // namespace

Built builtInto(const std::string& target, const std::string& buildText, const Files& files) {
  return Reader(buildText, files).builtInto(target);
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
