// Tells feedback which tasks have not been begun.
#include "tools/suite/suite.h"

namespace parlor::yahtzee {
namespace {

// Tasks whose files or words are as the starter has them.
const bool kTellsAttempts = tellAttemptsBy([](const std::string& task) {
  const Files files = {{"chance", "chance.cpp"},
                       {"full_house", "fullhouse.cpp"},
                       {"small_straight", "smallstraight.h"},
                       {"large_straight", "largestraight.h"},
                       {"own_tests", "testscoreentry.cpp"},
                       {"paperwork", "README.md"}};
  if (task == "possible_scores") return hasLiteralWith("possible");
  if (task == "final_score") return hasLiteralWith("final") || hasLiteralWith("total");
  if (!files.contains(task)) return true;
  const auto own = submittedFiles().find(files.at(task));
  const auto given = starterFiles().find(files.at(task));
  return own != submittedFiles().end() && (given == starterFiles().end() || *given != *own);
});

}  // namespace
}  // namespace parlor::yahtzee
