#include "tests/yahtzee/referee/scripted.h"

#include <algorithm>

#include "tests/yahtzee/referee/classes.h"
#include "tests/yahtzee/referee/rules.h"
#include "tests/yahtzee/referee/screen.h"
#include "tools/suite/tours.h"

namespace parlor::yahtzee {
namespace {

// A memory error in these entries belongs to one_kind_class, and no stand-in can replace a class
// whose name is the student's.
bool ofAKindCrashes() {
  std::vector<int> numbers;
  const bool answers = passes([&] {
    for (const char* name : {"three of a kind", "four of a kind", "yahtzee"}) {
      if (const int number = numberOnCard(name)) numbers.push_back(number);
    }
    for (int number : numbers) scoresOf("scorecard", cat(number));
  });
  return !answers && !numbers.empty();
}

const Program& buildScripted(bool sanitize) {
  Recipe recipe = recipeFor("yahtzee");
  recipe.sanitize = sanitize;
  recipe.replace["die.cpp"] = exerciseFile("referee/testdata/scripted_die.cpp");
  Recipe patched = recipe;
  patched.replace.insert(standIns().begin(), standIns().end());
  try {
    return build(patched);
  } catch (const Failure&) {
    return build(recipe);
  }
}

struct GoodGame {
  Dialogue dialogue;
  std::string task;  // The one whose code the last answer led to.
};

// Freezes nothing, and takes the entries in order.
GoodGame playWithGoodInput(const Program& program) {
  constexpr int kMostAnswers = 100;
  GoodGame game = {play(program, {.environment = {"YAHTZEE_DICE=6123456665544332211"}}),
                   "card_order"};
  Dialogue& dialogue = game.dialogue;
  int entries = kEntryNames.size();
  passes([&] { entries = std::min(entries, numberOnCard("chance")); });  // It comes last.
  int used = 0;
  for (int answers = 0; answers < kMostAnswers && used < entries && dialogue.waiting(); ++answers) {
    dialogue.type(questionIn(dialogue.lines()) == Question::kEntry ? cat(++used) : "");
    const bool lists = contains(join(dialogue.lines(), " "), "possible scoring");
    game.task = lists ? "possible_scores" : "bad_choice";
    if (used == entries) game.task = "final_score";
  }
  return game;
}

std::vector<Tour> toursOfTheGame() {
  if (taskThatStopsTheGame().empty()) return {};
  return {{taskThatStopsTheGame(), [] { return playWithGoodInput(scriptedGame()).dialogue; }}};
}

const bool kTakesTours = takeTours(toursOfTheGame);

}  // namespace

const std::string& taskThatStopsTheGame() {
  static const std::string kTask = [] {
    std::string task;
    passes([&] {
      if (ofAKindCrashes()) return;
      const GoodGame game = playWithGoodInput(buildScripted(true));
      if (!crashPlace(game.dialogue.outcome()).empty()) task = game.task;
    });
    return task;
  }();
  return kTask;
}

const Program& scriptedGame() {
  static const bool kSanitize = !ofAKindCrashes() && taskThatStopsTheGame().empty();
  return buildScripted(kSanitize);
}

}  // namespace parlor::yahtzee
