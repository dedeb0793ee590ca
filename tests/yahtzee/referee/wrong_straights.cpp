#include "tests/yahtzee/referee/wrong_straights.h"

#include <algorithm>

#include "tests/yahtzee/referee/classes.h"
#include "tests/yahtzee/referee/rules.h"
#include "tools/engine/base/tokens.h"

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
    throw Failure(cat(kTestFile, " has no tests of your own yet."));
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

// The seeded straights bring both headers with them, so a missing one shows only at home.
void remarkOnMissingIncludes() {
  const Files included = filesNamedBy(kTestFile, submittedFiles());
  const Tokens tokens = tokensOf(submittedFiles().at(kTestFile));
  for (const std::string name : {"SmallStraight", "LargeStraight"}) {
    const std::string header = lowerCase(name) + ".h";
    if (included.contains(header) || std::ranges::count(tokens, name, &Token::text) == 0) continue;
    remark(cat(kTestFile, " uses ", name, ", so it needs #include \"", header, "\"."));
  }
}

// The cases that pass on correct straights.
Strings findSoundCases() {
  const Program& program = seededTests();
  remarkOnMissingIncludes();
  Strings sound;
  const RunOptions correct = withStraights(isSmall, isLarge);
  for (const LinkedTest& test : runLinkedTests(program, listLinkedTests(program), correct)) {
    const bool isGiven = contains(starterFiles().at(kTestFile), replaceAll(test.name, ".", ", "));
    if (test.passed) sound.push_back(test.name);
    if (test.passed || isGiven) continue;
    const std::string why = test.failure ? excerptOfEnds(test.failure->message(), 600) : "";
    remark(replaceAll(
        cat("Your test ", test.name, " fails even with correct straights, so it does not count:\n",
            indent(why, 2)),
        "Seeded", ""));
  }
  return sound;
}

}  // namespace

bool isSmall(const std::string& dice) { return ruleScore("small straight", dice) > 0; }
bool isLarge(const std::string& dice) { return ruleScore("large straight", dice) > 0; }

void expectCaught(const Rule& small, const Rule& large, const std::string& bug) {
  static const Strings sound = findSoundCases();
  for (const LinkedTest& test : runLinkedTests(seededTests(), sound, withStraights(small, large))) {
    if (!test.passed) return;
  }
  throw Failure(
      cat("We tried ", bug, ".\nNone of your tests found this bug. Add a test that finds it."));
}

}  // namespace parlor::yahtzee
