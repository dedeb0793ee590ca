// The four entries that are judged on their classes, on all 7776 rolls.
#include <algorithm>
#include <set>

#include "tests/yahtzee/referee/classes.h"
#include "tests/yahtzee/referee/rules.h"
#include "tools/engine/base/outline.h"

namespace parlor::yahtzee {
namespace {

void expectRightClass(const std::string& entry) {
  const std::string className = replaceAll(entry, " ", "");
  expectRightOnEveryRoll(entry, scoresToJudge(className, className));
}

std::set<std::string> functionsDefinedIn(const Files& files) {
  std::set<std::string> names;
  for (const auto& [file, text] : files) {
    if (!isSource(file) && !isHeader(file)) continue;
    for (const Declaration& it : outlineOf(text)) {
      const auto bracket = std::ranges::find(it.tokens, "(", &Token::text);
      if (it.bodyStart && bracket != it.tokens.begin()) names.insert(std::prev(bracket)->text);
    }
  }
  return names;
}

bool isUsedBy(const std::string& className, const std::string& function) {
  return std::ranges::any_of(submittedFiles(), [&](const auto& file) {
    return file.first.starts_with(className + '.') &&
           std::ranges::count(tokensOf(file.second), function, &Token::text) > 0;
  });
}

// A function of the student's own that both straights use, or "".
std::string helperOfBothStraights() {
  const std::set<std::string> given = functionsDefinedIn(starterFiles());
  for (const std::string& name : functionsDefinedIn(submittedFiles())) {
    if (!given.contains(name) && isUsedBy("smallstraight", name) && isUsedBy("largestraight", name))
      return name;
  }
  return "";
}

// A helper that is only a stub scores every roll alike, and a class's own points are its own
// affair.
bool looksLikeOneBugInBoth() {
  bool looksSo = false;
  passes([&] {
    const Strings large = scoresToJudge("largestraight", "largestraight");
    // Both stop at one line, which may be why the large one is wrong.
    looksSo = !passes([] { scoresOf("largestraight", "largestraight"); });
    if (looksSo) return;
    const Strings& small = scoresOf("smallstraight", "smallstraight");
    looksSo = std::set(small.begin(), small.end()) == std::set<std::string>{"0", "30"};
    for (size_t roll = 0; roll < large.size(); ++roll)
      looksSo &= large[roll] == "0" || (large[roll] == "40" && small[roll] == "30");
  });
  return looksSo && !passes([] { expectRightClass("small straight"); });
}

TEST(chance, ScoresEveryRoll) { expectRightClass("chance"); }
TEST(full_house, ScoresEveryRoll) { expectRightClass("full house"); }
TEST(small_straight, ScoresEveryRoll) { expectRightClass("small straight"); }

TEST(large_straight, ScoresEveryRoll) {
  const auto check = [] { expectRightClass("large straight"); };
  if (!passes(check) && looksLikeOneBugInBoth() && !helperOfBothStraights().empty()) {
    excuse(cat("Both straights use ", helperOfBothStraights(),
               ", and both are wrong. You lose `small_straight` for that. Until you fix it, we "
               "cannot test `large_straight`."));
  }
  check();
}

}  // namespace
}  // namespace parlor::yahtzee
