// The games that are played again with the sanitizers; see tools/suite/tours.h.
#include "tools/suite/tours.h"

#include "tests/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

std::string taskOf(Rule rule) {
  if (rule >= Rule::kComputerBusts) return "winner";
  if (rule >= Rule::kComputerPlays) return "computer";
  if (rule >= Rule::kRunningScore) return "score";
  return rule >= Rule::kAsksFirst ? "asking" : "random";
}

Tour tourOf(const std::string& task, const Script& script) {
  return {task, [script] { return std::move(playAgain(script).dialogue()); }};
}

Dialogue afterBadInput() {
  Game game({});
  const Strings lines = {"yak", "", "y" + std::string(300, 'x'), "Y", "yes"};
  for (const std::string& line : lines) {
    if (game.wantsAnswer()) game.answer(line);
  }
  game.endInput();
  return std::move(game.dialogue());
}

std::vector<Tour> allTours() {
  requireRealGame();
  std::vector<Tour> tours;
  // Games that broke a rule come first, since the line that they reach may be the cause.
  for (const auto& [rule, breach] : record().broken) {
    if (tours.empty() || tours.back().task != taskOf(rule))
      tours.push_back(tourOf(taskOf(rule), breach.script));
  }
  tours.push_back(tourOf("random", {{}, record().typing, {"y"}}));
  for (const char* task : {"score", "computer", "winner"}) {
    std::set<int> seeds;
    for (const auto& [kind, extreme] : record().extremes) {
      if (kind.first == task && seeds.insert(extreme.script.options.seed).second)
        tours.push_back(tourOf(task, extreme.script));
    }
  }
  tours.push_back({"bad_input", afterBadInput});
  return tours;
}

const bool kTakesTours = takeTours(allTours);

}  // namespace
}  // namespace parlor::forty_two
