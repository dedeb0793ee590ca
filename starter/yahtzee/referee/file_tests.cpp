// What is judged by reading the student's files: BUILD, and the paperwork.
#include "starter/yahtzee/referee/build_file.h"
#include "starter/yahtzee/referee/readme.h"
#include "tools/suite/suite.h"

namespace parlor::yahtzee {
namespace {

TEST(card_order, BuildFileBuildsTheNewFiles) {
  const Files& files = submittedFiles();
  for (const char* header : {"smallstraight.h", "largestraight.h"}) {
    if (!files.contains(header)) throw Failure(cat("Your work has no file called ", header, '.'));
  }
  const std::string& buildText = files.at(files.contains("BUILD.bazel") ? "BUILD.bazel" : "BUILD");
  if (const std::string error = punctuationError(buildText); !error.empty()) {
    throw Failure(cat("Bazel cannot read your BUILD file: ", error, '.'));
  }
  Strings missing;
  for (const std::string& file : filesNeededBy("yahtzee.cpp", files)) {
    if (!starterFiles().contains(file) &&
        !buildsFile(buildText, "yahtzee", file, isIncluded(file, files)))
      missing.push_back(file);
  }
  if (!missing.empty()) {
    throw Failure(
        cat("Your game needs ", excerpt(join(missing, ", "), 300),
            ", which your BUILD file does not build into it.\n"
            "Hint: A .cpp file goes under srcs and a .h file under hdrs. Hand in BUILD too."));
  }
}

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

// Blanks and line endings aside, since editors change those unasked.
bool isChanged(const std::string& file, const std::string& text) {
  const auto given = starterFiles().find(file);
  const auto squeezed = [](const std::string& source) { return join(splitWords(source), ""); };
  return squeezed(text) != (given == starterFiles().end() ? "" : squeezed(given->second));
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
  if (!answers.contains("Name")) throw Failure("README.md gives no name to look for.");
  Strings missing;
  for (const auto& [file, text] : submittedFiles()) {
    const bool isCode = isSource(file) || isHeader(file);
    if (isCode && isChanged(file, text) && !isSigned(text, answers.at("Name")))
      missing.push_back(file);
  }
  if (!missing.empty()) {
    throw Failure(cat("The name in your README, ", quote(answers.at("Name")),
                      ", is not in the first ", kTopLines, " lines of ",
                      excerpt(join(missing, ", "), 300), '.'));
  }
}

}  // namespace
}  // namespace parlor::yahtzee
