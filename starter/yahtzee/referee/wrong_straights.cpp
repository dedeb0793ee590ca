#include "starter/yahtzee/referee/wrong_straights.h"

#include "starter/yahtzee/referee/classes.h"
#include "starter/yahtzee/referee/rules.h"

namespace parlor::yahtzee {
namespace {

constexpr const char* kTestFile = "testscoreentry.cpp";

RunOptions withStraights(const Rule& small, const Rule& large) {
  std::string table(allRolls().size(), '0');
  for (const std::string& dice : allRolls()) {
    size_t roll = 0;
    for (const char face : dice) roll = 6 * roll + (face - '1');
    table[roll] = static_cast<char>('0' + (small(dice) ? 1 : 0) + (large(dice) ? 2 : 0));
  }
  return {.environment = {"STRAIGHTS=" + table}};
}

// The student's tests, with the straights that withStraights() describes in place of their own.
const Program& seededTests() {
  if (submittedFiles().at(kTestFile) == starterFiles().at(kTestFile)) {
    throw Failure(cat(kTestFile, " has no cases of your own yet."));
  }
  Recipe recipe = {
      .entry = "grader_tests.cpp", .replace = standIns(), .sanitize = true, .googleTest = true};
  recipe.replace[recipe.entry] = exerciseFile("referee/testdata/seeded_tests.cpp");
  recipe.replace["grader_rolls.cpp"] = exerciseFile("referee/testdata/seeded_rolls.cpp");
  auto useStandIn = [&](const std::string& size) {
    for (const auto& [file, text] : standInStraight(size)) recipe.replace[file] = text;
  };
  for (const std::string size : {"small", "large"}) {
    if (!submittedFiles().contains(size + "straight.h")) useStandIn(size);
  }
  try {
    return build(recipe);
  } catch (const Failure& failure) {  // Not every class can be derived from.
    useStandIn("small");
    useStandIn("large");
    try {
      return build(recipe);
    } catch (const Failure&) {
      throw failure;
    }
  }
}

struct Cases {
  Strings sound;    // They pass on correct straights.
  Strings unsound;  // They do not, and are not the starter's.
  std::string why;  // What the first of those says.
};

const Cases& cases() {
  static const Cases sorted = [] {
    Cases found;
    const Program& program = seededTests();
    const RunOptions correct = withStraights(isSmall, isLarge);
    for (const LinkedTest& test : runLinkedTests(program, listLinkedTests(program), correct)) {
      const bool isGiven = contains(starterFiles().at(kTestFile), replaceAll(test.name, ".", ", "));
      if (test.passed) found.sound.push_back(test.name);
      if (test.passed || isGiven) continue;
      found.unsound.push_back(replaceAll(test.name, "Seeded", ""));
      if (found.why.empty() && test.failure)
        found.why = replaceAll(test.failure->message(), "Seeded", "");
    }
    return found;
  }();
  return sorted;
}

}  // namespace

bool isSmall(const std::string& dice) { return ruleScore("small straight", dice) > 0; }
bool isLarge(const std::string& dice) { return ruleScore("large straight", dice) > 0; }

void expectCaught(const Rule& small, const Rule& large, const std::string& bug) {
  const Strings& sound = cases().sound;
  for (const LinkedTest& test : runLinkedTests(seededTests(), sound, withStraights(small, large))) {
    if (!test.passed) return;
  }
  std::string message = cat("Your tests do not notice ", bug, '.');
  if (!cases().unsound.empty()) {
    message += cat("\nThese cases fail even on correct straights, so they do not count: ",
                   excerpt(join(cases().unsound, ", "), 300),
                   "\nOn correct straights, the first of them says:\n", indent(cases().why, 2));
  }
  throw Failure(message);
}

}  // namespace parlor::yahtzee
