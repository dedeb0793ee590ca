// The tests of a task's `source` checks and `rules`. A student's files can make a parser or git
// read other files and start programs, so both run in the sandbox.
#include <future>
#include <stdexcept>

#include "tools/engine/base/tokens.h"
#include "tools/engine/inspect/history.h"
#include "tools/engine/inspect/verdict.h"
#include "tools/engine/model/submission.h"
#include "tools/suite/declared.h"

namespace parlor {
namespace {

std::vector<SourceCheck> checksOf(const Task& task) {
  std::vector<SourceCheck> checks;
  for (const auto& [name, threshold] : task.source) {
    checks.push_back(parseSourceCheck(cat(name, '=', threshold)));
  }
  for (const CodeRule& rule : task.rules) checks.push_back({rule.kind, 0, rule.subject});
  return checks;
}

std::runtime_error toolError(std::string_view tool, const Outcome& outcome) {
  return std::runtime_error(cat(tool, " failed (", verdictOf(outcome.kind), ", status ",
                                outcome.status, "): ", excerpt(outcome.errors, 1000)));
}

// The file of the rubric's first program or, if it has none, the first source that is expected.
std::string entryOf(const Rubric& rubric) {
  if (!rubric.programs.empty()) return rubric.programs.front().second;
  for (const std::string& name : rubric.expectedFiles) {
    if (isSource(name)) return name;
  }
  for (const std::string& name : rubric.expectedFiles) {
    if (isHeader(name)) return name;
  }
  throw UsageError("Source checks need an entry under `programs` or a source under `expected`.");
}

std::vector<Verdict> allFail(const std::vector<SourceCheck>& checks, const std::string& why) {
  std::vector<Verdict> verdicts;
  for (const SourceCheck& check : checks) verdicts.push_back({check, 0, why});
  return verdicts;
}

// Adds the names by which a task's tests enter the student's code; see Inspection::called.
void addCalledBy(const Task& task, std::set<std::string>& called) {
  if (task.cases || !task.dialogues.empty())
    called.insert(findSource(submittedFiles(), recipeFor(task.program).entry));
  for (const auto& [name, code] : task.linked ? task.linked->sources : Files()) {
    for (const Token& token : tokensWithoutComments(code)) {
      const bool isTheirs = token.text != "main" && !contains(task.linked->ownNames, token.text);
      if (token.kind == Token::Kind::kWord && isTheirs) called.insert(token.text);
    }
  }
  for (const std::string& id : task.reruns) addCalledBy(*currentRubric().findTask(id), called);
}

// A task that runs nothing itself is about what all the others run.
Strings calledBy(const Task& task) {
  const Exercise& exercise = session().job.exercise;
  // There is no telling what a suite in C++ calls.
  if (!exercise.referee.empty() || (!isPreview() && fs::exists(exercise.folder / "suite")))
    return {};
  std::set<std::string> called;
  addCalledBy(task, called);
  if (called.empty()) {
    for (const Task& other : exercise.rubric.tasks) addCalledBy(other, called);
  }
  return {called.begin(), called.end()};
}

// What one run of inspect is about: the style checks, or the rules on what some tests can reach.
struct Scope {
  bool rules = false;
  Strings called;
  bool traces = false;
  auto operator<=>(const Scope&) const = default;
};

Scope scopeOf(const Task& task, const SourceCheck& check) {
  return check.subject.empty() ? Scope() : Scope{true, calledBy(task)};
}

struct Inspected {
  Inspection inspection;
  Outcome outcome;  // Unless there is no entry.
};

// Judges the checks of all tasks in one run, so that each file is parsed once. Rules have a run
// of their own, since they are about all the expected files, and not just what the entry needs.
// This changes nothing in the session, so it may run beside the tests.
Inspected runInspect(const Scope& scope) {
  const bool rules = scope.rules;
  const Rubric& rubric = currentRubric();
  Inspection inspection{.entry = findSource(submittedFiles(), entryOf(rubric)),
                        .starter = ".starter",
                        .cFlags = rubric.compiler.c,
                        .cppFlags = rubric.compiler.cpp,
                        .called = scope.called,
                        .traces = scope.traces};
  if (session().job.caches.isPrivate) inspection.cache = session().job.caches.objects;
  if (const fs::path own = kitPath("libraries/clang"); fs::exists(own)) {  // In a packaged copy.
    for (Strings* flags : {&inspection.cFlags, &inspection.cppFlags})
      flags->push_back("-resource-dir=" + own.string());
  }
  for (const Task& task : rubric.tasks) {
    for (const SourceCheck& check : checksOf(task)) {
      if (check.name != kHistoryCheck && check.subject.empty() != rules)
        inspection.checks.push_back(check);
    }
  }
  if (inspection.entry.empty()) return {inspection};
  Files files;
  for (const auto& [name, text] : submittedFiles()) {
    if (name.starts_with('.')) continue;
    files[name] = text;
    inspection.files.push_back(name);
  }
  for (Strings* flags : {&inspection.cFlags, &inspection.cppFlags})
    append(*flags, includeFlags(files));
  for (const std::string& name : rules ? rubric.expectedFiles : Strings()) {
    const std::string file = findSource(files, name);
    const bool isCode = isSource(file) || isHeader(file);
    if (isCode && frameworkUsedBy(files.at(file)) == nullptr) inspection.roots.push_back(file);
  }
  for (const std::string& name : scope.called) {
    if (files.contains(name) && isSource(name)) inspection.roots.push_back(name);
  }
  for (const auto& [name, text] : starterFiles()) files[cat(inspection.starter, '/', name)] = text;

  Strings command = kitCommand(session().job.inspect);
  for (const std::string& argument : inspectArguments(inspection)) command.push_back(argument);
  return {inspection, runTool(command, files)};
}

std::vector<Verdict> verdictsOf(const Inspected& inspected) {
  const auto& [inspection, outcome] = inspected;
  if (inspection.entry.empty()) {
    return allFail(inspection.checks, cat("You did not hand in ", entryOf(currentRubric()), "."));
  }
  if (outcome.succeeded()) return parseVerdicts(outcome.output);
  if (outcome.kind == Outcome::Kind::kTime || outcome.kind == Outcome::Kind::kMemory) {
    const char* const lack = outcome.kind == Outcome::Kind::kTime ? "time" : "memory";
    flagForReview(cat("The source checks ran out of ", lack, " on this code, so it fails them."));
    // A rule costs its whole task, and this code may well keep it.
    session().test.result.undecided = session().test.result.decisive;
    return allFail(inspection.checks,
                   cat("The checks could not read your code: it needs too much ", lack,
                       ". Look for a very large file or array, or a macro that makes a lot of "
                       "code. Make it smaller."));
  }
  throw toolError("inspect", outcome);
}

// A student who waits for `check` has a core to spare. A grader's are busy with other students.
const std::shared_future<Inspected>& inspectionFor(const Scope& scope) {
  static std::map<Scope, std::shared_future<Inspected>> byScope;
  if (!byScope.contains(scope))
    byScope[scope] =
        std::async(isPreview() ? std::launch::async : std::launch::deferred, runInspect, scope);
  return byScope[scope];
}

Verdict codeVerdict(const SourceCheck& check, const Scope& scope) {
  for (const Verdict& verdict : verdictsOf(inspectionFor(scope).get())) {
    if (verdict.check == check) return verdict;
  }
  throw std::runtime_error(cat("inspect gave no verdict on ", check.name));
}

// Git only sees a repository that is made here, with no configuration, hooks or alternates.
Files emptyRepository() {
  return {
      {".git/HEAD", "ref: refs/heads/main\n"}, {".git/objects/.keep", ""}, {".git/refs/.keep", ""}};
}

bool isHistoryData(const std::string& name) {
  return name == ".git/HEAD" || name == ".git/packed-refs" || name == ".git/shallow" ||
         name.starts_with(".git/refs/") ||
         (name.starts_with(".git/objects/") && !name.starts_with(".git/objects/info"));
}

// Runs a fixed script, which gets the arguments of `git log`. Nothing if git rejects the history.
std::optional<std::string> readLog(const std::string& script, const Files& files) {
  Strings command = {"sh", "-c", script, "sh"};
  for (const std::string& argument : gitLogArguments()) command.push_back(argument);
  // Without paranoia, git passes over stray files among the branches, such as desktop.ini.
  const Outcome outcome =
      runTool(command, files,
              {"GIT_DIR=.git", "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=/dev/null",
               "GIT_NO_REPLACE_OBJECTS=1", "GIT_REF_PARANOIA=0"});
  if (outcome.succeeded() || outcome.kind == Outcome::Kind::kOutput) return outcome.output;
  const bool isRefusal = outcome.status == 1 || outcome.status == 128;
  if (outcome.kind == Outcome::Kind::kCrashed ||
      (outcome.kind == Outcome::Kind::kExited && !isRefusal)) {
    throw toolError("git", outcome);
  }
  return std::nullopt;
}

// The log of each history that was handed in.
std::vector<std::optional<std::string>> readLogs() {
  std::vector<std::optional<std::string>> logs;
  Files repository = emptyRepository();
  Files bundle = emptyRepository();
  for (const auto& [name, contents] : submittedFiles()) {
    if (isHistoryData(name)) repository[name] = contents;
    if (name == "history.bundle") bundle[name] = contents;
  }
  if (repository != emptyRepository()) logs.push_back(readLog(R"(exec git "$@")", repository));
  if (bundle != emptyRepository()) {
    // Not `git clone`, which would follow a file that only points to another repository.
    logs.push_back(readLog(R"(git bundle unbundle history.bundle >tips &&
                              sed -e '/ refs.stash$/d' -e '/ refs.notes/d' -e 's/ .*//' tips |
                              git "$@" --stdin)",
                           bundle));
  }
  return logs;
}

Verdict historyVerdict(const SourceCheck& check) {
  static const std::vector<std::optional<std::string>> logs = readLogs();
  if (logs.empty()) {
    return {check, 0,
            "No git history was handed in. Commit as you work, and hand in what `submit` packs."};
  }
  std::optional<Verdict> best;
  for (const std::optional<std::string>& log : logs) {
    if (!log) continue;
    const Verdict verdict = judgeHistory(*log, check.threshold);
    if (best && verdict.fraction <= best->fraction) continue;
    best = verdict;
    session().evidence.commits = subjectsIn(*log);
  }
  if (best) return *best;
  flagForReview("A git history was handed in, but git cannot read it.");
  return {check, 0,
          "Git cannot read the history that was handed in. See whether `git log` works for you, "
          "then run `submit` again."};
}

void runCheck(const SourceCheck& check, const Scope& scope) {
  session().test.result.decisive = !check.subject.empty();
  session().test.result.visible = true;
  const Verdict verdict =
      check.name == kHistoryCheck ? historyVerdict(check) : codeVerdict(check, scope);
  if (verdict.fraction == 1) return;
  credit(verdict.fraction);
  for (const auto& [file, line, advice] : verdict.findings) {
    addFinding(file, static_cast<int>(line), advice);
  }
  throw Failure(verdict.summary);
}

}  // namespace

Outcome traceSubmission() { return runInspect({.rules = true, .traces = true}).outcome; }

void registerSourceChecks(const Task& task) {
  for (const SourceCheck& check : checksOf(task)) {
    const bool isHistory = check.name == kHistoryCheck;
    if (isHistory ? isPreview() && !hasTool("git") : session().job.inspect.empty()) continue;
    const Scope scope = scopeOf(task, check);
    if (!isHistory && !session().job.isHelper) inspectionFor(scope);  // Sets it going.
    registerTest(task.id, trim(cat(replaceAll(check.name, "_", " "), ' ', check.subject)),
                 [check, scope] { runCheck(check, scope); });
  }
}

}  // namespace parlor
