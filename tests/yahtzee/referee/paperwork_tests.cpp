// The README, and a name in each changed file.
#include "tests/yahtzee/referee/given.h"
#include "tests/yahtzee/referee/readme.h"
#include "tools/suite/suite.h"

namespace parlor::yahtzee {
namespace {

// The answers in the README that has the most: an empty form may lie beside the student's own.
std::map<std::string, std::string> readmeAnswers() {
  std::map<std::string, std::string> best;
  for (const auto& [file, text] : submittedFiles()) {
    if (!lowerCase(file).starts_with("readme")) continue;
    const auto answers = answersIn(text);
    if (answers.size() > best.size()) best = answers;
  }
  return best;
}

TEST(paperwork, ReadmeAnswersTheFourQuestions) {
  const auto answers = readmeAnswers();
  Strings missing;
  for (const char* label : {"Name", "Time spent", "Discussed with", "Thoughts"}) {
    if (!answers.contains(label)) missing.push_back(cat('"', label, ":\""));
  }
  if (!missing.empty())
    throw Failure(cat("README.md has no answer after ", join(missing, ", "), '.'));
}

TEST(paperwork, EachChangedSourceFileHasYourName) {
  const auto answers = readmeAnswers();
  if (!answers.contains("Name"))
    throw Failure("First write your name in README.md, after \"Name:\".");
  Strings missing;
  for (const auto& [file, text] : submittedFiles()) {
    const bool isCode = isSource(file) || isHeader(file);
    if (isCode && isOwnWork(file) && !isSigned(text, answers.at("Name"))) missing.push_back(file);
  }
  if (!missing.empty()) {
    throw Failure(cat("The name in your README, ", quote(answers.at("Name")),
                      ", is not in the first ", kTopLines, " lines of ",
                      excerpt(join(missing, ", "), 300), '.'));
  }
}

}  // namespace
}  // namespace parlor::yahtzee
