// The tasks about what the player types: bad_choice and no_reuse, and freezing within a game.
// Only the test that is about it scores a 0, so that taking 0 for "open" costs marks once.
#include "starter/yahtzee/referee/classes.h"
#include "starter/yahtzee/referee/game.h"
#include "starter/yahtzee/referee/rules.h"

namespace parlor::yahtzee {
namespace {

constexpr int kFreezeQuestions = 2;
constexpr const char* kDice = "12223";  // They score in the first three entries.

// A game that asks for the entry in its first turn.
Game atFirstChoice() {
  Game game = Game::endingTurnsOn({kDice, kDice, kDice});
  game.rollOut();
  return game;
}

// A game that asks for the entry in its second turn, with entry 1 used.
Game atSecondChoice(const std::string& firstDice = "11135") {
  Game game = Game::endingTurnsOn({firstDice, kDice, kDice});
  game.rollOut();
  game.score(game.card()[0]);
  game.rollOut();
  return game;
}

// Types `line` for the entry. Returns whether the game then waits for another, with the same dice.
bool refuses(Game& game, const std::string& line) {
  const std::string dice = game.dice();
  game.answer(line);
  return game.asks(Question::kEntry) && game.dice() == dice &&
         (line.empty() || !game.lines().empty());
}

void expectRefused(Game& game, const std::string& line, std::string_view why,
                   std::string_view hint = "") {
  if (!refuses(game, line)) {
    game.fail(cat("to be asked for the entry again, with the same dice, since ", why), hint);
  }
}

// After refusals the turn must end as if there had been none.
void expectTurnCanBeFinished(Game& game, int number) {
  Card wanted = game.card();
  const Entry entry = wanted[number - 1];
  const std::string dice = game.dice();
  const int score = game.score(entry);
  wanted[number - 1].score = score == ruleScore(entry.name, dice) ? score : ownScore(entry, dice);
  if (!game.goesOn() || game.card() != wanted) {
    game.fail(cat("a new turn, with the dice ", dice, " scored in \"", entry.name,
                  "\" and the rest of the card as it was"),
              "A refused answer must change nothing.");
  }
}

// Each line alone, which gives the shortest exchange, and then all in a row.
void expectAllRefused(const Strings& lines, std::string_view why) {
  for (const std::string& line : lines) {
    Game game = atFirstChoice();
    expectRefused(game, line, why);
    expectTurnCanBeFinished(game, 2);
  }
  Game game = atFirstChoice();
  for (int round = 0; round < 3; round++) {
    for (const std::string& line : lines) {
      expectRefused(game, line, why, "The player may be wrong any number of times in a row.");
    }
  }
  expectTurnCanBeFinished(game, 1);
}

// Whether the game refuses `line` where nothing else is amiss. A test of one task uses it to leave
// out the steps that another task already takes marks for.
bool usuallyRefuses(Game (*start)(), const std::string& line) {
  try {
    Game game = start();
    return refuses(game, line);
  } catch (const Failure&) {
    return false;
  }
}

Game withEntryOneUsed() { return atSecondChoice(); }

TEST(bad_choice, AsksAgainAfterANumberThatIsNotOnTheCard) {
  expectAllRefused({"52", "0", "-1", cat(emptyCard().size() + 1), "99999999999999999999"},
                   "the card has no such number");
  Game last = atFirstChoice();
  last.score(last.card().back());
  if (usuallyRefuses(withEntryOneUsed, "1")) {
    Game game = withEntryOneUsed();
    game.answer("1");
    expectRefused(game, "52", "the card has no such number",
                  "Is every new answer checked in full?");
  }
}

TEST(bad_choice, AsksAgainAfterAWord) { expectAllRefused({"banana", "x"}, "that is not a number"); }

TEST(bad_choice, StillWaitsForAnEntryAfterAnEmptyLine) {
  expectAllRefused({""}, "no entry was chosen");
}

// Answers the freeze question with good positions: just those dice must keep their faces.
void expectFreezes(Game& game, const std::string& positions) {
  const std::string before = game.dice();
  game.freeze(positions);
  if (!game.goesOn()) game.fail("the next roll");
  for (size_t position = 0; position < before.size(); position++) {
    const bool named = contains(positions, cat(position));
    if ((game.dice()[position] == before[position]) != named) {
      game.fail(
          cat("die ", position, named ? " to keep its face" : " to roll and show another face"),
          "Good answers must still work as they do in the starter.");
    }
  }
}

void expectSurvivesBadFreeze(const std::string& line) {
  Game game = Game::withTellingRolls();
  const std::string first = game.dice();
  game.freeze(line);
  if (!game.goesOn()) game.fail("the question again, or the next roll");
  if (game.dice() == first && game.asks(Question::kFreeze)) expectFreezes(game, "");
  if (game.rollOut() != 1) {
    game.fail("three rolls in this turn", "A refused answer must not use up a roll.");
  }
}

TEST(bad_choice, SurvivesBadFreezeInputAndObeysGood) {
  for (const char* line : {"7", "5", "banana", "-1", "0 9", "0,x", "0/"})
    expectSurvivesBadFreeze(line);
  for (const char* positions : {"034", "0 3 4", "21", "01234"}) {
    Game game = Game::withTellingRolls();
    expectFreezes(game, positions);
  }
  Game second = Game::withTellingRolls();
  expectFreezes(second, "");
  expectFreezes(second, "14");
  Game game = atFirstChoice();
  game.score(game.card()[0]);
  if (game.rollOut() != kFreezeQuestions) {
    game.fail("to be asked twice in this turn which dice to freeze",
              "After `in >> number` the Enter is still unread, and the next getline takes it.");
  }
}

void expectEndsWithTheInput(Game game) {
  game.endInput();
  if (game.dialogue().waiting() || game.dialogue().brokeDown()) {
    game.fail("the program to end by itself, since the input has ended",
              "Once the input has ended, asking again never gets an answer.");
  }
}

TEST(bad_choice, EndsWhenTheInputEnds) {
  expectEndsWithTheInput(atFirstChoice());
  expectEndsWithTheInput(Game::withTellingRolls());
  expectEndsWithTheInput(atSecondChoice());
  for (const char* line : {"52", "banana"}) {
    Game game = atFirstChoice();
    if (refuses(game, line)) expectEndsWithTheInput(std::move(game));
  }
  Game used = atSecondChoice();
  if (refuses(used, "1")) expectEndsWithTheInput(std::move(used));
  Game rolling = Game::withTellingRolls();
  rolling.answer("7");
  if (rolling.goesOn()) expectEndsWithTheInput(std::move(rolling));
}

constexpr const char* kUsed = "that entry has been used";

TEST(no_reuse, AsksAgainAfterAUsedEntry) {
  Game game = atSecondChoice();
  expectRefused(game, "1", kUsed);
  for (int again = 0; again < 3; again++) {
    expectRefused(game, "1", kUsed, "The player may be wrong any number of times in a row.");
  }
  expectTurnCanBeFinished(game, 2);
  if (usuallyRefuses(atFirstChoice, "52")) {
    Game mixed = atSecondChoice();
    mixed.answer("52");
    expectRefused(mixed, "1", kUsed, "Is every new answer checked in full?");
  }
}

TEST(no_reuse, AnEntryThatScoredZeroIsUsed) {
  Game game = atSecondChoice("23346");
  expectRefused(game, "1", kUsed, "0 is a score like any other.");
  expectTurnCanBeFinished(game, 2);
}

// Uses the entries in this order, and in each turn first tries used ones.
void expectOneTurnForEach(const Card& entries) {
  const bool refusesNumbers = usuallyRefuses(atFirstChoice, "52");
  Strings rolls;
  for (const Entry& entry : entries) rolls.push_back(diceThatScoreIn(entry.name));
  Game game = Game::endingTurnsOn(rolls);
  for (size_t turn = 0; turn < entries.size(); turn++) {
    if (!game.goesOn()) {
      game.fail(cat("another turn, since \"", entries[turn].name, "\" is still open"),
                "A refused answer must not use up a turn.");
    }
    game.rollOut();
    if (refusesNumbers && turn == 0) game.answer("52");
    if (turn > 0) expectRefused(game, cat(entries[turn - 1].number), kUsed);
    if (turn > 1) expectRefused(game, cat(entries[0].number), kUsed);
    game.score(entries[turn]);
  }
  if (game.goesOn() && game.card() != emptyCard())
    game.fail("the game to be over: the card is full");
}

TEST(no_reuse, GivesExactlyOneTurnForEachEntry) {
  expectOneTurnForEach(emptyCard());
  expectOneTurnForEach({emptyCard().rbegin(), emptyCard().rend()});
}

// Whether dice 3 and 4 stay frozen once the player has frozen them and `goOn` has been played. If
// the game does not get that far, or freezes other dice than those named, other tasks take the
// marks.
std::optional<Failure> staysFrozen(int rollsFirst, const std::function<void(Game&)>& goOn) {
  try {
    Game game = Game::withTellingRolls();
    if (rollsFirst == 2) expectFreezes(game, "");
    expectFreezes(game, "34");
    const std::string frozen = game.dice();
    goOn(game);
    if (!game.goesOn() || (game.dice()[3] != frozen[3] && game.dice()[4] != frozen[4])) return {};
    return game.dialogue().failure(
        "dice 3 and 4 to roll again and show other faces",
        "Dice are frozen for one roll only. Is unfreezeAll still called?");
  } catch (const Failure&) {
    return {};
  }
}

TEST(unfreeze, TheGameFreezesDiceForOneRollOnly) {
  dependOn(!cupFault(), "unfreezeAll to work");
  if (const auto failure = staysFrozen(1, [](Game& game) { game.freeze(""); })) throw *failure;
  const auto nextTurn = [](Game& game) {
    game.rollOut();
    game.score(game.card()[2]);
  };
  if (const auto failure = staysFrozen(2, nextTurn)) throw *failure;
}

}  // namespace
}  // namespace parlor::yahtzee
