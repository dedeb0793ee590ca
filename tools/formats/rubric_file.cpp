#include "tools/formats/rubric_file.h"

#include <algorithm>
#include <functional>

#include "tools/engine/base/system.h"
#include "tools/engine/inspect/verdict.h"
#include "tools/formats/rubric_tests.h"
#include "tools/formats/yaml.h"

namespace parlor {
namespace {

std::string identifier(const Yaml& value) {
  constexpr std::string_view kAllowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  const std::string& text = value.text();
  if (text.empty() || text.find_first_not_of(kAllowed) != std::string::npos) {
    value.fail(quote(text) + " may hold only letters, digits, _ and -, as in \"bad_input\".");
  }
  return text;
}

template <typename Number>
void readNumber(const Yaml& map, std::string_view key, Number& value, double least, double most) {
  if (const Yaml* found = map.find(key)) value = static_cast<Number>(found->number(least, most));
}

// `names` are in the order of the enum.
template <typename Enum>
void readChoice(const Yaml& map, std::string_view key, Enum& value, const Strings& names) {
  if (const Yaml* found = map.find(key)) value = static_cast<Enum>(found->choice(names));
}

// Flags may be a list or, as in a Makefile, one line.
void readFlags(const Yaml& map, std::string_view key, Strings& flags) {
  if (const Yaml* found = map.find(key))
    flags = found->isText() ? splitWords(found->text()) : found->texts();
}

// The keys that an exercise may change in the one that it extends.
void readWorth(const Yaml& value, Task& task) {
  value.read("title", task.title);
  readNumber(value, "points", task.points, 0, 1e6);
  value.read("extra_credit", task.extraCredit);
  value.read("required", task.required);
  value.read("partial", task.partial);
  value.read("hint", task.hint);
  if (const Yaml* weights = value.find("weights")) {
    task.weights.clear();
    for (const Yaml& weight : weights->entries())
      task.weights.emplace_back(weight.key(), weight.number(0, 1e6));
  }
  if (const Yaml* visible = value.find("visible")) {
    task.visible = visible->texts();
    const bool isFlag =
        visible->isText() && contains(splitWords("true false yes no"), lowerCase(visible->text()));
    if (isFlag) task.visible = visible->flag() ? Strings{"*"} : Strings();
  }
  readChoice(value, "show", task.show, {"score", "names", "first", "all"});
  if (task.required && !task.manual)
    value.fail("only a task with \"manual: true\" can be required.");
}

Strings readNeeds(const Yaml& value, std::string_view key, const Rubric& rubric) {
  Strings needs;
  value.read(key, needs);
  for (const std::string& id : needs) {
    if (rubric.findTask(id) != nullptr) continue;
    value.at(key).fail(
        cat(quote(id), " is not a task above this one.", didYouMean(id, rubric.taskIds())));
  }
  return needs;
}

std::pair<std::string, double> readSourceCheck(const Yaml& check) {
  const double threshold = check.number(0, 1e6);
  try {
    return {parseSourceCheck(cat(check.key(), '=', threshold)).name, threshold};
  } catch (const UsageError& error) {
    check.fail(error.what());
  }
}

std::vector<CodeRule> readRules(const Yaml& value) {
  std::vector<CodeRule> rules;
  for (const Yaml& kind : value.only({"forbid", "recursive", "no_loops"}).entries()) {
    for (const std::string& subject : kind.texts())
      rules.push_back({lowerCase(kind.key()), trim(replaceAll(subject, "()", ""))});
  }
  return rules;
}

// The samples themselves are filled in from samples.yaml.
StudentTests readStudentTests(const Yaml& value) {
  StudentTests tests = {.file = value.only({"file", "must_catch"}).at("file").text()};
  for (const std::string& name : value.at("must_catch").texts()) tests.mustCatch.push_back({name});
  if (tests.mustCatch.empty()) value.fail("name at least one sample under \"must_catch\".");
  return tests;
}

Limits readLimits(const Yaml& value, Limits limits, Strings otherKeys = {}) {
  append(otherKeys,
         splitWords("cpu_seconds memory_mb output_kb disk_mb stack_mb threads processes"));
  value.only(otherKeys);
  readNumber(value, "cpu_seconds", limits.cpuSeconds, 0.1, 600);
  readNumber(value, "memory_mb", limits.memoryMb, 32, 65536);
  readNumber(value, "output_kb", limits.outputKb, 1, 65536);
  readNumber(value, "disk_mb", limits.diskMb, 1, 4096);
  readNumber(value, "stack_mb", limits.stackMb, 1, 4096);
  readNumber(value, "threads", limits.threads, 1, 4096);
  readNumber(value, "processes", limits.processes, 1, 1024);
  return limits;
}

void readRunning(const Yaml& value, const Rubric& rubric, Task& task) {
  for (const Yaml& fault : value.under("fails_on").items())
    task.failsOn.insert(static_cast<Fault>(fault.choice({"leak", "unset", "race"})));
  if (const Yaml* limits = value.find("limits")) task.limits = readLimits(*limits, rubric.limits);
  if (const Yaml* clock = value.find("clock"))
    task.realClock = clock->choice({"fixed", "real"}) == 1;
}

void readTests(const Yaml& value, const Rubric& rubric, Task& task) {
  readDeclaredTests(value, task);
  for (const Yaml& check : value.under("build_checks").items()) {
    static const Strings kChecks = {"rebuilds", "cleans"};
    task.buildChecks.push_back(kChecks[check.choice(kChecks)]);
    if (rubric.build.empty()) check.fail("this needs \"build: make\" or \"build: cmake\" above.");
  }
  for (const Yaml& check : value.under("source").entries()) {
    if (lowerCase(check.key()) != "warnings") task.source.push_back(readSourceCheck(check));
  }
  if (const Yaml* most = value.under("source").find("warnings"))
    task.mostWarnings = static_cast<int>(most->number(0, 1000));
  if (const Yaml* rules = value.find("rules")) task.rules = readRules(*rules);
  if (const Yaml* tests = value.find("student_tests")) task.studentTests = readStudentTests(*tests);
  task.reruns = readNeeds(value, "reruns", rubric);
  Strings programs;
  for (const auto& [name, entry] : rubric.programs) programs.push_back(name);
  if (programs.empty()) {
    if (task.cases || task.driver || !task.dialogues.empty()) {
      value.fail("this task runs a program, so add one above, as in \"programs: {sum: sum.c}\".");
    }
    return;
  }
  const Yaml* program = value.find("program");
  task.program = programs[program != nullptr ? program->choice(programs) : 0];
}

Task readTask(const Yaml& value, const Rubric& rubric) {
  Strings keys = splitWords(
      "id title points extra_credit manual required partial needs needs_any show hint program "
      "source rules student_tests build_checks reruns weights visible fails_on limits clock");
  append(keys, keysOfDeclaredTests());
  value.only(keys);
  Task task = {.id = identifier(value.at("id"))};
  // The policy's marks.csv has its own use for these two.
  if (rubric.findTask(task.id) != nullptr || task.id == "total" || task.id == "adjust")
    value.fail(quote(task.id) + " is taken; choose another id.");
  task.title = task.id;
  value.at("points");
  value.read("manual", task.manual);
  readWorth(value, task);
  task.needs = readNeeds(value, "needs", rubric);
  task.needsAny = readNeeds(value, "needs_any", rubric);
  readTests(value, rubric, task);
  readRunning(value, rubric, task);
  return task;
}

Rubric readWhole(const Yaml& top) {
  top.only({"format", "name", "title", "demo", "files", "programs", "data", "compiler", "limits",
            "letters", "tasks", "build"});
  Rubric rubric = {.name = identifier(top.at("name"))};
  rubric.title = rubric.name;
  for (const Yaml& program : top.under("programs").entries()) {
    if (!isSource(program.text())) program.fail("name the .c or .cpp file that has main.");
    rubric.programs.emplace_back(program.key(), program.text());
    rubric.expectedFiles.push_back(program.text());
  }
  if (const Yaml* build = top.find("build")) {
    static const Strings kTools = {"make", "cmake"};
    rubric.build = kTools[build->choice(kTools)];
    if (rubric.programs.empty()) build->fail("name its targets, as in \"programs: {sum: sum.c}\".");
  }
  const Yaml& files = top.under("files").only({"expected", "protected"});
  files.read("expected", rubric.expectedFiles);
  files.read("protected", rubric.protectedFiles);
  if (rubric.expectedFiles.empty())
    top.fail("say what is handed in, as in \"files: {expected: [list.cpp]}\".");
  const Yaml& compiler = top.under("compiler").only({"c", "cpp", "link", "sanitize", "use"});
  compiler.read("sanitize", rubric.compiler.sanitize);
  compiler.read("use", rubric.compiler.use);
  readFlags(compiler, "c", rubric.compiler.c);
  readFlags(compiler, "cpp", rubric.compiler.cpp);
  readFlags(compiler, "link", rubric.compiler.link);
  top.read("data", rubric.data);
  rubric.limits = readLimits(top.under("limits"), rubric.limits, {"compile_seconds"});
  readNumber(top.under("limits"), "compile_seconds", rubric.compiler.seconds, 1, 600);
  for (const Yaml& task : top.at("tasks").items()) rubric.tasks.push_back(readTask(task, rubric));
  return rubric;
}

Rubric readChanges(const Yaml& top, Rubric rubric) {
  top.only({"format", "extends", "title", "demo", "letters", "tasks"});
  for (const Yaml& task : top.under("tasks").items()) {
    task.only(
        splitWords("id title points extra_credit required partial show hint weights visible"));
    readWorth(task, rubric.tasks[task.at("id").choice(rubric.taskIds())]);
  }
  return rubric;
}

}  // namespace

std::vector<Letter> readLetters(const Yaml& value) {
  std::vector<Letter> letters;
  for (const Yaml& letter : value.entries())
    letters.push_back({letter.key(), letter.number(0, 200)});
  std::ranges::stable_sort(letters, std::greater(), &Letter::percent);
  return letters;
}

std::string extendedExercise(const fs::path& file) {
  std::string name;
  Yaml::load(file).read("extends", name);
  return name;
}

Rubric readRubric(const fs::path& file, const Rubric* base) {
  const Yaml top = Yaml::load(file);
  top.requireFormat(1);
  Rubric rubric = base != nullptr ? readChanges(top, *base) : readWhole(top);
  top.read("title", rubric.title);
  top.read("demo", rubric.demo);
  if (const Yaml* letters = top.find("letters")) rubric.letters = readLetters(*letters);
  if (rubric.maxScore() <= 0)
    top.fail("give at least one task some points that are not extra credit.");
  return rubric;
}

}  // namespace parlor
