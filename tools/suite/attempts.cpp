// The part of suite.h that tells a task which was not begun from one which went wrong.
#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/suite/session.h"

namespace parlor {
namespace {

std::function<bool(const std::string&)>& suitesRule() {
  static std::function<bool(const std::string&)> rule;
  return rule;
}

}  // namespace

bool tellAttemptsBy(std::function<bool(const std::string& task)> rule) {
  suitesRule() = std::move(rule);
  return true;
}

bool hasLiteralWith(std::string_view text) {
  for (const auto& [name, code] : submittedFiles()) {
    if (name.starts_with('.') || !contains(lowerCase(code), text)) continue;
    for (const Token& token : tokensOf(code)) {
      if (token.kind == Token::Kind::kLiteral && contains(lowerCase(token.text), text)) return true;
    }
  }
  return false;
}

bool isAttempted(const std::string& task) {
  return submittedFiles() != starterFiles() && (!suitesRule() || suitesRule()(task));
}

Strings tasksNotAttempted(const Evidence& evidence) {
  Strings ids;
  for (const Task& task : currentRubric().tasks) {
    const auto tests = evidence.tests.find(task.id);
    if (tests == evidence.tests.end()) continue;
    if (std::ranges::any_of(tests->second, &TestResult::isFailure) && !isAttempted(task.id))
      ids.push_back(task.id);
  }
  return ids;
}

}  // namespace parlor
