#include "tools/course/results/result.h"

namespace parlor {

Result resultOf(const Rubric& rubric, const HandIn& handIn, const Decisions& decisions) {
  const Evidence& evidence = handIn.evidence;
  Grade grade = gradeOf(rubric, evidence, decisions);
  Strings notAttempted = evidence.notAttempted;
  Strings unbuilt;
  for (const TaskResult& task : grade.tasks) {
    for (const GradedTest& test : task.tests) {
      if (test.verdict == kDoesNotCompile && !test.voided && !contains(unbuilt, task.id))
        unbuilt.push_back(task.id);
    }
    if (task.score > 0 && !task.mark) std::erase(notAttempted, task.id);
  }
  Strings review = evidence.review;
  if (!unbuilt.empty())
    review.push_back(cat("Does not compile: this fails ", someOf(unbuilt), '.'));
  return {.exercise = rubric.name,
          .who = handIn.who,
          .status = evidence.status,
          .reason = evidence.reason,
          .score = grade.score,
          .maxScore = rubric.maxScore(),
          .grade = grade.letter,
          .tasks = std::move(grade.tasks),
          .repairs = evidence.repairs,
          .review = review,
          .warnings = evidence.warnings,
          .remarks = remarksToShow(rubric, evidence),
          .notAttempted = notAttempted,
          .commits = evidence.commits,
          .held = handIn.held,
          .adjustments = decisions.adjustments,
          .givenTotal = decisions.total,
          .floor = decisions.kept,
          .submissionHash = evidence.submissionHash,
          .exerciseHash = evidence.exerciseHash,
          .compiler = evidence.compiler,
          .isolation = evidence.isolation,
          .seeds = evidence.seeds,
          .sharedFiles = evidence.sharedFiles,
          .decisions = decisions};
}

std::vector<Result> withoutLeavers(std::vector<Result> results) {
  std::erase_if(results, [](const Result& it) { return it.hasLeft; });
  return results;
}

std::string someOf(Strings items, size_t most) {
  const size_t others = items.size() - std::min(items.size(), most);
  items.resize(items.size() - others);
  return join(items, ", ") + (others > 0 ? cat(" and ", others, " more") : "");
}

std::optional<HandIn> handInBehind(const Result& result) {
  if (!isOfOwnUpload(result)) return std::nullopt;
  HandIn handIn = {result.who,
                   {.status = result.status,
                    .reason = result.reason,
                    .repairs = result.repairs,
                    .review = result.review,
                    .warnings = result.warnings,
                    .remarks = result.remarks,
                    .submissionHash = result.submissionHash,
                    .exerciseHash = result.exerciseHash,
                    .compiler = result.compiler,
                    .isolation = result.isolation,
                    .seeds = result.seeds}};
  handIn.who.name = result.ownName.value_or(result.who.name);
  for (const std::string& alias : result.rosterAliases) std::erase(handIn.who.aliases, alias);
  for (const TaskResult& task : result.tasks) {
    for (const TestResult& test : task.tests) handIn.evidence.tests[task.id].push_back(test);
  }
  return handIn;
}

}  // namespace parlor
