#include "tools/student/results_json.h"

namespace parlor {
namespace {

std::string text(const std::string& value) {
  const std::string escaped = replaceAll(replaceAll(printable(value), "\\", "\\\\"), "\"", "\\\"");
  return cat('"', replaceAll(replaceAll(escaped, "\n", "\\n"), "\t", "\\t"), '"');
}

std::string flag(bool value) { return value ? "true" : "false"; }

std::string object(const Files& fields) {
  Strings parts;
  for (const auto& [key, value] : fields) parts.push_back(cat(text(key), ": ", value));
  return cat('{', join(parts, ", "), '}');
}

template <typename Items, typename Write>
std::string list(const Items& items, Write write) {
  Strings parts;
  for (const auto& item : items) parts.push_back(write(item));
  return cat('[', join(parts, ",\n"), ']');
}

std::string findingJson(const Finding& finding) {
  return object({{"file", text(finding.file)},
                 {"line", cat(finding.line)},
                 {"message", text(finding.message)},
                 {"code", text(finding.code)}});
}

std::string testJson(const TestResult& test) {
  return object({{"name", text(test.name)},
                 {"fraction", std::to_string(test.fraction)},
                 {"verdict", text(test.verdict)},
                 {"message", text(test.message)},
                 {"findings", list(test.findings, findingJson)},
                 {"voided", "false"}});
}

std::string taskJson(const TaskResult& task) {
  return object({{"id", text(task.id)},
                 {"title", text(task.title)},
                 {"score", task.tests.empty() ? "null" : cat(task.score)},
                 {"max_score", cat(task.maxScore)},
                 {"extra_credit", flag(task.extraCredit)},
                 {"manual", flag(task.manual)},
                 {"mark", "null"},
                 {"note", text(task.note)},
                 {"tests", list(task.tests, testJson)}});
}

}  // namespace

std::string resultsJson(const Trial& trial) {
  const double score = roundedPoints(trial.grade.sumOfTasks());
  return object({{"format", "1"},
                 {"exercise", text(trial.rubric.name)},
                 {"student", text("you")},
                 {"status", text("graded")},
                 {"score", cat(score)},
                 {"max_score", cat(trial.rubric.maxScore())},
                 {"grade", text(letterFor(trial.rubric, score))},
                 {"warnings", list(trial.evidence.warnings, text)},
                 {"remarks", list(trial.evidence.remarks, text)},
                 {"tasks", list(trial.grade.tasks, taskJson)}}) +
         '\n';
}

}  // namespace parlor
