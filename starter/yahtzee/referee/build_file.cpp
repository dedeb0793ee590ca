#include "starter/yahtzee/referee/build_file.h"

#include <algorithm>
#include <map>

#include "starter/yahtzee/referee/evaluator.h"
#include "tools/dialogue/failure.h"
#include "tools/engine/base/tokens.h"

namespace parlor::yahtzee {
namespace {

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
