// Tells feedback which tasks have not been begun.
#include "tools/suite/suite.h"

namespace nim {
namespace {

// A command cannot have been begun without a string that starts with its word.
const bool kTellsAttempts = parlor::tellAttemptsBy([](const std::string& task) {
  const std::map<std::string, std::string> commands = {
      {"players", "players"},       {"names", "name"},       {"piles", "piles"},
      {"beans", "beans"},           {"take_limits", "take"}, {"win_rule", "rule"},
      {"saved_rules", "saverules"}, {"saved_game", "save"},  {"computer", "computer"}};
  if (task == "picture") {
    return parlor::hasLiteralWith("*");
  }
  return !commands.contains(task) || parlor::hasLiteralWith('"' + commands.at(task));
});

}  // namespace
}  // namespace nim
