// Tells feedback which tasks have not been begun.
#include "tools/suite/suite.h"

namespace parlor::nim {
namespace {

// A command cannot have been begun without a string that starts with its word.
const bool kTellsAttempts = tellAttemptsBy([](const std::string& task) {
  const std::map<std::string, std::string> commands = {
      {"players", "players"},       {"names", "name"},       {"piles", "piles"},
      {"beans", "beans"},           {"take_limits", "take"}, {"win_rule", "rule"},
      {"saved_rules", "saverules"}, {"saved_game", "save"},  {"computer", "computer"}};
  if (task == "picture") return hasLiteralWith("*");
  return !commands.contains(task) || hasLiteralWith('"' + commands.at(task));
});

}  // namespace
}  // namespace parlor::nim
