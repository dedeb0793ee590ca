// The task `own_tests`: the student's cases, against straights with the bugs that the page lists.
#include <algorithm>
#include <set>

#include "starter/yahtzee/referee/classes.h"
#include "starter/yahtzee/referee/rules.h"

namespace parlor::yahtzee {
namespace {

// A straight, right or wrong, is the set of rolls that it gives points for.
using Rule = std::function<bool(const std::string& dice)>;

constexpr const char* kTestFile = "testscoreentry.cpp";

bool isSmall(const std::string& dice) { return ruleScore("small straight", dice) > 0; }
bool isLarge(const std::string& dice) { return ruleScore("large straight", dice) > 0; }
bool isRising(const std::string& dice) { return std::is_sorted(dice.begin(), dice.end()); }
size_t faces(const std::string& dice) { return std::set(dice.begin(), dice.end()).size(); }

bool shows(const std::string& dice, std::string_view run) {
  return run.find_first_not_of(dice) == std::string::npos;
}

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
};

const Cases& cases() {
  static const Cases sorted = [] {
    Cases found;
    const Program& program = seededTests();
    const RunOptions correct = withStraights(isSmall, isLarge);
    for (const LinkedTest& test : runLinkedTests(program, listLinkedTests(program), correct)) {
      const bool isGiven = contains(starterFiles().at(kTestFile), replaceAll(test.name, ".", ", "));
      if (test.passed) found.sound.push_back(test.name);
      if (!test.passed && !isGiven) found.unsound.push_back(replaceAll(test.name, "Seeded", ""));
    }
    return found;
  }();
  return sorted;
}

void expectCaught(const Rule& small, const Rule& large, const std::string& bug) {
  const Strings& sound = cases().sound;
  for (const LinkedTest& test : runLinkedTests(seededTests(), sound, withStraights(small, large))) {
    if (!test.passed) return;
  }
  std::string message = cat("Your tests do not notice ", bug, '.');
  if (!cases().unsound.empty()) {
    message += cat("\nThese cases fail even on correct straights, so they do not count: ",
                   excerpt(join(cases().unsound, ", "), 300));
  }
  throw Failure(message);
}

void expectStrictSmallCaught(const Rule& misses, const std::string& what) {
  expectCaught([&](const auto& dice) { return isSmall(dice) && !misses(dice); }, isLarge,
               "a small straight that is too strict: it gives 0 " + what);
}

void expectStrictLargeCaught(const Rule& misses, const std::string& what) {
  expectCaught(
      isSmall, [&](const auto& dice) { return isLarge(dice) && !misses(dice); },
      "a large straight that is too strict: it gives 0 " + what);
}

TEST(own_tests, CatchASmallStraightThatMissesTheLowestRun) {
  expectStrictSmallCaught([](const auto& dice) { return shows(dice, "1234"); },
                          "whenever 1, 2, 3 and 4 are there");
}

TEST(own_tests, CatchASmallStraightThatMissesTheHighestRun) {
  expectStrictSmallCaught([](const auto& dice) { return shows(dice, "3456"); },
                          "whenever 3, 4, 5 and 6 are there");
}

TEST(own_tests, CatchASmallStraightThatTripsOverAPair) {
  expectStrictSmallCaught([](const auto& dice) { return faces(dice) == 4; },
                          "when two dice are alike");
}

TEST(own_tests, CatchASmallStraightThatTripsOverAGap) {
  expectStrictSmallCaught([](const auto& dice) { return faces(dice) == 5 && !isLarge(dice); },
                          "when there is a gap between the run and the fifth die");
}

TEST(own_tests, CatchASmallStraightThatRefusesFiveInARow) {
  expectStrictSmallCaught(isLarge, "for five in a row");
}

TEST(own_tests, CatchASmallStraightThatNeedsTheDiceInOrder) {
  expectStrictSmallCaught(std::not_fn(isRising), "unless the dice come in rising order");
}

TEST(own_tests, CatchASmallStraightThatTakesThreeInARow) {
  const Rule threeInARow = [](const std::string& dice) {
    const std::set shown(dice.begin(), dice.end());
    return isSmall(dice) ||
           contains(splitWords("123 234 345 456 1235 1236 1345 1456 2346 2456 12356 12456"),
                    std::string(shown.begin(), shown.end()));
  };
  expectCaught(threeInARow, isLarge,
               "a small straight that is too generous: it gives 30 for three in a row");
}

TEST(own_tests, CatchASmallStraightThatTakesAnyFourFaces) {
  expectCaught([](const auto& dice) { return faces(dice) >= 4; }, isLarge,
               "a small straight that is too generous: it gives 30 for any four different faces");
}

TEST(own_tests, CatchALargeStraightThatMissesOneToFive) {
  expectStrictLargeCaught([](const auto& dice) { return shows(dice, "1"); }, "for 1 to 5");
}

TEST(own_tests, CatchALargeStraightThatMissesTwoToSix) {
  expectStrictLargeCaught([](const auto& dice) { return shows(dice, "6"); }, "for 2 to 6");
}

TEST(own_tests, CatchALargeStraightThatNeedsTheDiceInOrder) {
  expectStrictLargeCaught(std::not_fn(isRising), "unless the dice come in rising order");
}

TEST(own_tests, CatchALargeStraightThatTakesFourInARow) {
  expectCaught(isSmall, isSmall,
               "a large straight that is too generous: it gives 40 for four in a row");
}

TEST(own_tests, CatchALargeStraightThatTakesAnyFiveFaces) {
  expectCaught(
      isSmall, [](const auto& dice) { return faces(dice) == 5; },
      "a large straight that is too generous: it gives 40 for any five different faces");
}

}  // namespace
}  // namespace parlor::yahtzee
