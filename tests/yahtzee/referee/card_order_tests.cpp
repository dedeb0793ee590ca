// The whole card, and the BUILD file that builds it.
#include "tests/yahtzee/referee/build_file.h"
#include "tests/yahtzee/referee/rules.h"
#include "tests/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

TEST(card_order, ShowsThirteenOpenEntriesInOrder) {
  const Game game = Game::endingTurnsOn({});
  for (size_t i = 0; i < kEntryNames.size(); i++) {
    const Entry wanted = {static_cast<int>(i + 1), std::string(kEntryNames[i])};
    if (i >= game.card().size() || game.card()[i] != wanted) {
      game.fail(cat("the card to have the line \"", i + 1, ' ', wanted.name, " *\""));
    }
  }
  if (game.card().size() > kEntryNames.size()) game.fail("a card with only 13 entries");
}

TEST(card_order, OnesToSixesStillScoreTheirFaces) {
  for (int face = 1; face <= kUpperEntries; face++) {
    Game game = Game::endingTurnsOn({diceThatScoreIn(kEntryNames[face - 1])});
    const Entry entry = game.entry(kEntryNames[face - 1]);
    game.rollOut();
    const std::string dice = game.dice();
    int score = 0;
    dependOn(passes([&] { score = game.score(entry); }), "the game to accept an open entry");
    if (const int target = ruleScore(entry.name, dice); score != target) {
      game.fail(cat("the dice ", dice, " to score ", target, " in \"", entry.name, '"'));
    }
  }
}

TEST(card_order, BuildFileBuildsTheNewFiles) {
  const Files& files = submittedFiles();
  for (const char* header : {"smallstraight.h", "largestraight.h"}) {
    if (!files.contains(header)) throw Failure(cat("Your work has no file called ", header, '.'));
  }
  const std::string& buildText = files.at(files.contains("BUILD.bazel") ? "BUILD.bazel" : "BUILD");
  const Built built = builtInto("yahtzee", buildText, files);
  Strings missing;
  for (const std::string& file : filesNeededBy("yahtzee.cpp", files)) {
    const bool isListed =
        built.sources.contains(file) || (built.headers.contains(file) && isIncluded(file, files));
    if (!isListed && !starterFiles().contains(file)) missing.push_back(file);
  }
  if (missing.empty()) return;
  const std::string names = excerpt(join(missing, ", "), 300);
  if (built.unclearLine > 0) {
    excuse(cat("The tests do not understand line ", built.unclearLine,
               " of BUILD. A person will check that it builds ", names, '.'));
  }
  throw Failure(
      cat("Your game needs ", names,
          ", but your BUILD file does not list that for the game.\n"
          "Hint: A .cpp file goes under srcs and a .h file under hdrs. Hand in BUILD too."));
}

}  // namespace
}  // namespace parlor::yahtzee
